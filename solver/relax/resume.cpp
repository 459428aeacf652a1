#include "solver/relax/resume.h"

#include <algorithm>

#include "solver/relax/layers.h"

namespace smtroid {

struct LastClosure {
  Problem problem;
  LayerPolicy policy;
};

namespace {

/// With pickups, facts give what another seed may not.
bool carriesOver(const Problem& problem, const SearchMemory* memory) {
  return memory != nullptr && memory->world == problem.world && !problem.pickups &&
         !problem.progressAtMost;
}

bool canResume(const Problem& now, const SearchMemory* memory) {
  if (!carriesOver(now, memory) || !memory->lastClosure) return false;
  const Problem& before = memory->lastClosure->problem;
  return now.from == before.from && now.avoided == before.avoided &&
         now.progress.facts.includes(before.progress.facts) &&
         std::ranges::equal(now.progress.items, before.progress.items, std::greater_equal());
}

}  // namespace

void rememberClosure(const SearchContext& context, LayerPolicy policy, const Invariant& invariant) {
  if (!carriesOver(context.problem(), context.memory()) || !policy.absorbAll ||
      invariant.layers.empty())
    return;
  policy.foregone = invariant.layers.front().may;
  context.memory()->lastClosure =
      std::make_shared<const LastClosure>(LastClosure{context.problem(), std::move(policy)});
}

std::optional<Invariant> resumeClosure(const SearchContext& context) {
  if (!canResume(context.problem(), context.memory())) return std::nullopt;
  const LayerPolicy policy = std::exchange(context.memory()->lastClosure, nullptr)->policy;
  std::optional<Invariant> invariant = invariantBy(context, policy);
  if (invariant) rememberClosure(context, policy, *invariant);
  return invariant;
}

std::optional<Problem> lastBarredFrom(const Problem& start, const SearchEffort& effort) {
  if (!canResume(start, effort.memory)) return std::nullopt;
  return start.aimedAt(effort.memory->lastClosure->problem.targets);
}

std::optional<Invariant> tryResuming(const Problem& problem, const SearchEffort& effort) {
  try {
    return resumeClosure(SearchContext(problem, effort));
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace smtroid
