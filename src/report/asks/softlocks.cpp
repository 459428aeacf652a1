// The wording of `softlocks`.
#include <fmt/core.h>

#include <algorithm>

#include "src/report/checked.h"
#include "src/report/draft.h"

namespace smtroid::report {
namespace {

using Loss = SoftlockAnswer::Loss;

Row rowOfLoss(const Draft& draft, const Loss& loss) {
  const World& world = draft.world();
  const std::string name = SoftlockAnswer::nameOf(world, loss.place, loss.fact);
  if (loss.place != kNo<PlaceId>) {
    return {.text = "stuck at " + name,
            .mark = Mark::Blocked,
            .at = {positionOf(world, loss.place)},
            .facets = {{"kind", "stuck"}}};
  }
  Row row{.text = "fatal: setting " + name, .mark = Mark::Warning, .facets = {{"kind", "fatal"}}};
  if (!loss.routeIn().steps().empty()) {
    const smtroid::Step& last =
        loss.wayIn.problem.world->stepOf(loss.routeIn().steps().back().edge);
    row.at = {{world.rooms[last.room].id, last.to}};
  }
  if (const LocationId location = world.facts[loss.fact].location; location != kNo<LocationId>) {
    const ItemId item = draft.question.start.placement[location];
    const bool named = draft.tellsAll() && item != kNo<ItemId>;
    row.text =
        fmt::format("fatal: taking {} at {}", named ? world.items[item].name : "the item", name);
    row.at = {positionOf(world, world.locations[location].place)};
  }
  return row;
}

/// Of the routes into one trap, only the page has room for more than the shortest.
void addTrap(Draft& draft, const std::vector<const Loss*>& losses) {
  const World& world = *losses.front()->wayIn.problem.world;
  const Loss& nearest = *std::ranges::min(
      losses, {}, [](const Loss* loss) { return loss->routeIn().steps().size(); });
  std::string title = "Lost from the start";
  Step cause;
  if (nearest.cause) {
    const Edge& edge = world.edges()[nearest.cause->edge];
    const std::string from = world.nameOf(world.vertices[edge.from].place);
    const std::string to = world.nameOf(world.vertices[edge.to].place);
    const std::string where = from == to ? "at " + to : fmt::format("from {} to {}", from, to);
    cause = locate(world, world.steps[edge.step], draft.spoilers);
    title = joined({"One-way step " + where, cause.strat}, ": ");
  }
  draft.open({.title = title, .list = "Softlocks"});
  std::size_t route = draft.entry.sections.size();
  for (const Loss* loss : losses) {
    Row row = rowOfLoss(draft, *loss);
    row.source = cause.source;
    row.route = route++;
    draft.add(std::move(row));
  }
  const Shown shortest = nearest.cause ? Shown::Everywhere : Shown::InMarkdownAndPage;
  for (const Loss* loss : losses) {
    draft.addRoute("Route in to " + SoftlockAnswer::nameOf(world, loss->place, loss->fact),
                   loss->wayIn.problem, loss->routeIn(),
                   loss == &nearest ? shortest : Shown::OnPage);
  }
}

std::string whatWasLost(const SoftlockAnswer& answer) {
  Texts names;
  for (const std::string& name : answer.lost) names.push_back(inWords(name));
  return joined(names, " or ");
}

/// Running out is the cause of each, so they are one list.
void addRunningOut(Draft& draft, const SoftlockAnswer& answer) {
  if (answer.losses.empty()) return;
  const World& world = draft.world();
  draft.open({"Stuck with no " + whatWasLost(answer)});
  std::size_t route = draft.entry.sections.size();
  for (const Loss& loss : answer.losses) {
    Row row = rowOfLoss(draft, loss);
    row.route = route++;
    Texts kept;
    for (const Addition& one : loss.rescue ? loss.rescue->kept : Additions()) {
      kept.push_back(fmt::format(
          "{} {}", inWords(world.resources[std::get<ResourceId>(one.what)].name), one.count));
    }
    if (loss.place != kNo<PlaceId> && draft.tellsAll())
      row.details = {kept.empty() ? "no way out was found even with them"
                                  : "gets out with " + joined(kept)};
    draft.add(std::move(row));
  }
  for (const Loss& loss : answer.losses) {
    draft.addRoute("Route in to " + SoftlockAnswer::nameOf(world, loss.place, loss.fact),
                   loss.wayIn.problem, loss.routeIn(), Shown::OnPage);
  }
}

}  // namespace

std::string statementOf(const Draft& draft, const SoftlockAnswer& answer) {
  const std::size_t places = answer.placeCount();
  const bool unknown = answer.verdict() == Verdict::Unknown;
  const bool silent = draft.spoilers == Spoilers::None;
  if (unknown && (places == 0 || silent))
    return fmt::format("it is not settled where you can no longer {}.", answer.goal);
  const bool fatal = places < answer.losses.size() && !silent;
  const std::string lost = answer.lost.empty() ? "" : "with no " + whatWasLost(answer) + " left, ";
  if (places == 0) {
    return fmt::format("{}every place within reach can be visited so that you can still {}{}.",
                       lost, answer.goal, fatal ? ", but not after some pickup or flag" : "");
  }
  return fmt::format("{}from {}{} you can no longer {}{}.", lost, unknown ? "at least " : "",
                     silent ? "some place" : counted(places, "place"), answer.goal,
                     fatal ? ", nor after some pickup or flag" : "");
}

void addEvidence(Draft& draft, const SoftlockAnswer& answer) {
  if (answer.lost.empty()) {
    for (const auto& losses : answer.traps()) addTrap(draft, losses);
  } else {
    addRunningOut(draft, answer);
  }
  if (!answer.noWayOut.empty())
    draft.open({fmt::format("After any of these, you cannot {}.", answer.goal)});
  for (const auto& one : answer.noWayOut) draft.open(checked::proof(one.evidence));
  if (!answer.unsettled.empty()) draft.open({"Not settled: a way in, and so far no way out"});
  for (const std::string& name : answer.unsettled)
    draft.add({.text = name, .mark = Mark::Warning, .at = positionsNamed(draft.world(), name)});
  if (answer.verdict() == Verdict::Unknown || !answer.rest) return;
  draft.open(checked::safePlaces(answer));
  if (answer.lost.empty() && !draft.world().resources.empty())
    draft.open({"A player who arrives with less may still be stuck; --lose asks about that."});
  draft.open(checked::proof(*answer.rest));
}

}  // namespace smtroid::report
