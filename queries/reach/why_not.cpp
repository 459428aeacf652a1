#include "queries/reach/why_not.h"

#include "queries/core/levels_json.h"
#include "solver/relax/layers.h"

namespace smtroid {
namespace {

/// For a proof that Z3 found by itself, which has no layers. Empty if the closure is no invariant.
Invariant closureOf(const Problem& problem, const Deadline& deadline) {
  try {
    auto closure = buildLayers(SearchContext(problem, deadline), {true});
    auto* invariant = std::get_if<Invariant>(&closure);
    return invariant == nullptr ? Invariant() : std::move(*invariant);
  } catch (const Interrupted&) {
    return {};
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
                 const Deadline& deadline) {
  const World& world = question.world();
  // Asked again with one more tank, the query would still start at the levels that it names.
  IdSet<ResourceId> unfilled;
  for (const auto& named : readLevels(world, question.keys["resources"], true))
    unfilled.insert(named.first);

  const bool layered = !proof.invariant().layers.empty();
  const Invariant closure = layered ? Invariant() : closureOf(problem, deadline);
  const Invariant& reached = layered ? proof.invariant() : closure;
  const Remedies missing = findRemedies(problem, unfilled, deadline);

  WhyNot why;
  why.cutShort = deadline.passed();
  why.hopeless = missing.hopeless;
  why.blocked = findBlocked(problem, reached, missing.remedies);
  for (const Remedy& remedy : missing.remedies) why.missing.push_back(remedy.additions);
  if (question.ask == "beat" && problem.pickups && !reached.layers.empty())
    why.behind = locationsOutside(world, reached);
  return why;
}

}  // namespace smtroid
