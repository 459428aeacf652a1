#include "queries/reach/single_goal.h"

#include <algorithm>

#include "region/check/barriers.h"

namespace smtroid {

Fix Fix::confirm(const Question& question, const GoalQuestion& asked, Additions additions,
                 const Source& route, const Certifier& certifier) {
  Problem helped =
      helpedBy(additions, question.problemFor(asked.goal.targets), unfilledBy(question));
  return {std::move(additions),
          certifier.confirm(asked.goal.phrase + " with what is missing", std::move(helped), route)};
}

IdSet<ResourceId> unfilledBy(const Question& question) {
  IdSet<ResourceId> unfilled;
  for (const auto& [resource, level] : question.givenLevels) unfilled.insert(resource);
  return unfilled;
}

WhyNot::WhyNot(const Question& question, const GoalQuestion& asked, const Invariant& reached)
    : permanentLock(asked.goal.fact != kNo<FactId> &&
                    question.world().facts[asked.goal.fact].permanent) {
  if (question.ask != AskKind::Beat || !question.start.pickups || reached.layers.empty()) return;
  const IdSet<FactId> possible = reached.possibleFacts();
  for (const LocationId location : question.world().locations.ids()) {
    if (!possible.contains(question.world().locations[location].emptied))
      behind.push_back(location);
  }
}

void WhyNot::addWalls(const Question& question, std::size_t fix,
                      const std::vector<std::size_t>& positions) {
  if (fix >= missing.size()) throw Rejected("it is blocked on the route of a fix that it lacks");
  const Additions& whole = missing[fix].additions;
  const ReplayedRoute& route = *missing[fix].evidence.route();
  const auto barriersWith = [&](const Additions& some) {
    return barriersOn(route, helpedBy(some, question.start, unfilledBy(question)));
  };
  const std::vector<Barrier> unhelped = barriersWith({});
  std::vector<std::vector<Barrier>> lacking;
  for (const Addition& part : whole.size() > 1 ? whole : Additions()) {
    Additions others = whole;
    std::erase(others, part);
    lacking.push_back(barriersWith(others));
  }
  for (const std::size_t position : positions) {
    if (std::ranges::count(unhelped, position, &Barrier::position) == 0)
      throw Rejected("it is blocked at a step that the player can take");
    Wall wall{fix, position, question.world().edges()[route.steps()[position].edge].step, {}};
    for (std::size_t part = 0; part < lacking.size(); ++part) {
      if (std::ranges::count(lacking[part], position, &Barrier::position) > 0)
        wall.lacks.push_back(whole[part]);
    }
    if (wall.lacks.empty()) wall.lacks = whole;
    blocked.push_back(std::move(wall));
  }
}

Argument GoalAnswer::argument() const {
  Argument argument{{&evidence}};
  if (!whyNot) return argument;
  for (const Fix& fix : whyNot->missing) argument.add(fix.evidence);
  return argument;
}

}  // namespace smtroid
