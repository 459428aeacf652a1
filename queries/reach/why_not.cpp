#include "queries/reach/why_not.h"

#include <algorithm>

#include "solver/proposals.h"

namespace smtroid {
namespace {

/// For a proof that Z3 found by itself, which has no layers. Empty if the closure is no invariant.
Invariant closureOf(const Problem& problem, const Effort& effort) {
  try {
    return quickInvariant(problem, effort.search()).value_or(Invariant());
  } catch (const Interrupted&) {
    return {};
  }
}

std::optional<ReplayedRoute> approachTo(const Step& blocked, Problem problem,
                                        const Invariant& reached, const Effort& effort) {
  const World& world = *problem.world;
  const auto place = std::ranges::find_if(world.places, [&](const Place& one) {
    return one.room == blocked.room && one.node == blocked.from;
  });
  if (place == world.places.end() || reached.layers.empty()) return std::nullopt;
  problem.targets.resize(
      std::ranges::max_element(reached.layers, {}, &Layer::targetsMet)->targetsMet);
  problem.targets.push_back(Target::standingAt(
      world, idAt<PlaceId>(static_cast<std::size_t>(place - world.places.begin()))));
  try {
    const std::optional<Route> route = quickRoute(problem, effort.search());
    return route ? tryReplay(problem, trim(problem, *route, effort.search())) : std::nullopt;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

std::vector<LocationId> locationsOutside(const World& world, const Invariant& reached) {
  const IdSet<FactId> facts = factsWithin(reached);
  std::vector<LocationId> outside;
  for (const LocationId location : world.locations.ids()) {
    if (!facts.contains(world.locations[location].emptied)) outside.push_back(location);
  }
  return outside;
}

}  // namespace

WhyNot explainNo(const Question& question, const Problem& problem, const Proof& proof,
                 const Effort& effort) {
  const World& world = question.world();
  // Asked again with one more tank, the query would still start at the levels that it names.
  IdSet<ResourceId> unfilled;
  for (const auto& named : question.givenLevels) unfilled.insert(named.first);

  const bool layered = !proof.invariant().layers.empty();
  const Invariant closure = layered ? Invariant() : closureOf(problem, effort);
  const Invariant& reached = layered ? proof.invariant() : closure;
  const Remedies missing = findRemedies(problem, unfilled, effort.deadline);

  WhyNot why;
  why.cutShort = effort.deadline.passed();
  why.hopeless = missing.hopeless;
  why.blocked = findBlocked(problem, reached, missing.remedies);
  for (const Remedy& remedy : missing.remedies) why.missing.push_back(remedy.additions);
  if (effort.extras.approach && !why.blocked.empty())
    why.approach = approachTo(world.steps[why.blocked.front().step], problem, reached, effort);
  if (question.ask == AskKind::Beat && problem.pickups && !reached.layers.empty())
    why.behind = locationsOutside(world, reached);
  return why;
}

}  // namespace smtroid
