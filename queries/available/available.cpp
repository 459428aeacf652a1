#include "queries/available/available.h"

#include "queries/core/many_goals.h"
#include "queries/core/memory.h"

namespace smtroid {
namespace {

/// For location i, goal 2i is to take its item and goal 2i + 1 to see it.
std::vector<Target> goalsFor(const World& world) {
  std::vector<Target> goals(2 * world.locations.size());
  for (const StepId id : world.steps.ids()) {
    const Step& step = world.steps[id];
    for (const LocationId location : locationsTouchedBy(step))
      goals[2 * indexOf(location)].steps.insert(id);
    if (step.kind == Step::Kind::View && step.location != kNo<LocationId>) {
      goals[2 * indexOf(step.location) + 1].steps.insert(id);
    }
  }
  return goals;
}

ManyGoals everyLocationOf(const Question& question) {
  const World& world = question.world();
  ManyGoals many{question.problemFor({}), goalsFor(world)};
  for (const LocationId location : world.locations.ids()) {
    const std::size_t taking = many.wanted.size();
    const bool there = !question.start.progress.facts.contains(world.locations[location].emptied);
    many.wanted.push_back(there);
    many.wanted.push_back(there && !many.goals[taking + 1].steps.empty());
    many.supersedes[taking] = taking + 1;
  }
  return many;
}

}  // namespace

Verdict Availability::verdict() const {
  if (rest && verdictOf(*rest) == Verdict::Unknown) return Verdict::Unknown;
  return locations.empty() ? Verdict::No : Verdict::Yes;
}

std::vector<Refutation> Availability::refutations() const {
  if (!restProblem) return {};
  return refutationsOf("check any other location", *restProblem, *rest);
}

Listed Availability::listed(const World& world) const {
  Listed names;
  for (const Entry& entry : locations) names.insert(world.nameOf(entry.location));
  return names;
}

Availability answerTo(const Question& question, const AvailableQuestion& asked, Effort& effort) {
  ManyGoals many = everyLocationOf(question);
  Routes* remembered = effort.memory != nullptr ? &effort.memory->availableRoutes : nullptr;
  // Routes that are shown must not depend on what was asked before.
  if (remembered != nullptr && !remembered->empty() && !asked.withRoutes) many.earlier = remembered;
  MetGoals met = meetEach(many, effort);

  Availability found;
  found.withRoutes = asked.withRoutes;
  if (remembered != nullptr) remembered->resize(many.goals.size());
  for (std::size_t goal = 0; goal < many.goals.size(); ++goal) {
    if (!met.routes[goal] || (goal % 2 == 1 && met.routes[goal - 1])) continue;
    ReplayedRoute& route = *met.routes[goal];
    if (asked.withRoutes)
      route = shortened(many.problemFor(many.goals[goal]), std::move(route), effort);
    if (remembered != nullptr) (*remembered)[goal] = route.edges();
    (goal % 2 == 0 ? found.locations : found.viewable)
        .push_back({idAt<LocationId>(goal / 2), std::move(route)});
  }
  if (met.rest) {
    found.restProblem = std::move(met.rest->problem);
    found.rest = std::move(met.rest->decision);
  }
  return found;
}

}  // namespace smtroid
