#include "solver/relax/resume.h"

#include <algorithm>

namespace smtroid {

struct LastClosure {
  Problem problem;
  LayerPolicy policy;
};

namespace {

/// Null where facts cannot be carried over: with pickups they give what another seed may not.
std::shared_ptr<const LastClosure>* lastClosureFor(const SearchContext& context) {
  const Problem& problem = context.problem();
  const bool applies = context.memory() != nullptr && !problem.pickups && !problem.progressAtMost;
  return applies ? &context.memory()->lastClosure : nullptr;
}

bool goesOnFrom(const Problem& now, const Problem& before) {
  return now.from == before.from && now.avoided == before.avoided &&
         now.progress.facts.includes(before.progress.facts) &&
         std::ranges::equal(now.progress.items, before.progress.items, std::greater_equal());
}

}  // namespace

void rememberClosure(const SearchContext& context, LayerPolicy policy, const Invariant& invariant) {
  auto* last = lastClosureFor(context);
  if (last == nullptr || !policy.absorbAll || invariant.layers.empty()) return;
  policy.foregone = invariant.layers.front().may;
  *last = std::make_shared<const LastClosure>(LastClosure{context.problem(), std::move(policy)});
}

std::optional<Invariant> resumeClosure(const SearchContext& context) {
  auto* last = lastClosureFor(context);
  if (last == nullptr || *last == nullptr || !goesOnFrom(context.problem(), (*last)->problem))
    return std::nullopt;
  const LayerPolicy policy = std::exchange(*last, nullptr)->policy;
  std::optional<Invariant> invariant = invariantBy(context, policy);
  if (invariant) rememberClosure(context, policy, *invariant);
  return invariant;
}

}  // namespace smtroid
