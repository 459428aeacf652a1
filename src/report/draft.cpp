#include "src/report/draft.h"

#include "src/report/checked.h"

namespace smtroid::report {

void Draft::add(LocationId location, Row row) {
  if (row.text.empty()) row.text = world().nameOf(location);
  row.at = {positionOf(world(), world().locations[location].place)};
  add(std::move(row));
}

void Draft::addRoute(const std::string& title, const Problem& problem, const ReplayedRoute& route,
                     Shown shown) {
  open({.title = checked::route(title, route), .shown = shown});
  if (forPage || shown != Shown::OnPage)
    entry.sections.back().route = routeOf(problem, route, question.scenario.everyday, spoilers);
}

void Draft::addPlaythrough(const Problem& problem, const ReplayedRoute& route,
                           const std::function<void(Shown)>& more) {
  // Doors and plain moves share lines, so these take about two screens.
  constexpr std::size_t kFewSteps = 150;
  if (std::vector<Row> rows = milestonesOf(problem, route, spoilers); !rows.empty())
    open({.title = "Pickups and bosses, in order", .aside = true, .rows = std::move(rows)});
  if (std::vector<Row> rows = tricksOf(question, problem, route); tellsAll() && !rows.empty())
    open({.title = "Tricks", .aside = true, .rows = std::move(rows)});
  const bool fits = verbose || route.steps().size() <= kFewSteps;
  const Shown shown = fits ? Shown::Everywhere : Shown::InMarkdownAndPage;
  if (more) more(shown);
  addRoute("Route", problem, route, shown);
  if (!fits)
    open({checked::route("Route", route) + ". --verbose gives every step.", Shown::InText});
}

void Draft::shadeReached(const Evidence& evidence) {
  const Proof* proof = evidence.proof();
  if (proof == nullptr) return;
  const World& own = *evidence.problem.world;
  // The layers that have got furthest: with `return`, those that have met the goal.
  std::size_t met = 0;
  for (const Layer& layer : proof->invariant().layers) met = std::max(met, layer.targetsMet);
  IdSet<PlaceId> places;
  for (const Layer& layer : proof->invariant().layers) {
    for (const VertexId vertex : own.vertices.ids()) {
      if (layer.targetsMet == met && !layer.fronts[vertex].empty())
        places.insert(own.vertices[vertex].place);
    }
  }
  for (const PlaceId place : places.members()) entry.reached.push_back(positionOf(own, place));
  entry.reachedLabel = met == 0 ? "Within reach" : "Within reach once there";
}

}  // namespace smtroid::report
