#include "solver/relax/coarsening.h"

#include "solver/relax/refine_facts.h"
#include "solver/relax/refine_levels.h"
#include "solver/relax/weaken.h"

namespace smtroid {

Coarsening::Coarsening(const World& world)
    : policy_(std::make_shared<const LayerPolicy>(
          LayerPolicy{.absorbAll = true, .exactness = Exactness(world.rooms.size())})) {}

std::optional<Invariant> Coarsening::invariantFor(const Problem& problem,
                                                  const SearchEffort& effort,
                                                  const IdSet<FactId>& foregone) const {
  LayerPolicy policy = *policy_;
  policy.foregone = foregone;
  return invariantBy(SearchContext(problem, effort), policy);
}

std::optional<Invariant> Coarsening::learnFrom(const Problem& problem, const SearchEffort& effort) {
  const SearchContext context(problem, effort);
  LayerPolicy policy = *policy_;
  std::optional<Invariant> invariant = refineUntilBarred(context, policy);
  if (!invariant && context.memory() != nullptr && !context.memory()->tracked.empty()) {
    const std::vector<FactId> more = context.memory()->tracked.front().without(policy.tracked);
    for (const FactId fact : more) policy.tracked.insert(fact);
    if (!more.empty()) invariant = refineUntilBarred(context, policy);
    for (const FactId fact : more) {
      if (invariant) stopTracking(context, {fact}, policy, *invariant);
    }
  }
  if (invariant) policy_ = std::make_shared<const LayerPolicy>(std::move(policy));
  return invariant;
}

std::optional<Invariant> Coarsening::weakestFor(const Problem& problem,
                                                const SearchEffort& effort) const {
  const SearchContext context(problem, effort);
  LayerPolicy policy = *policy_;
  std::optional<Invariant> invariant = invariantBy(context, policy);
  if (!invariant) return std::nullopt;
  for (const FactId fact : policy.tracked.members()) {
    if (invariant->layers.size() > 1) stopTracking(context, {fact}, policy, *invariant);
  }
  return weakened(context, *invariant, Loosen::Everything);
}

}  // namespace smtroid
