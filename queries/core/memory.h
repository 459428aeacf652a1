// What one query leaves for the next. It changes how long an answer takes, and never the answer.
#pragma once

#include "encode/invariant/proof_memory.h"
#include "queries/core/decide.h"
#include "solver/search/evaluator_pool.h"

namespace smtroid {

struct Memory {
  ProofMemory proofs;
  EvaluatorPool evaluators;
  /// For each goal of `available`, the last route found in the world of the pool.
  std::vector<std::optional<Route>> availableRoutes;

  void turnTo(const std::shared_ptr<const World>& world) {
    if (evaluators.world == world) return;
    evaluators = {world};
    availableRoutes.clear();
  }
};

inline EvaluatorPool* evaluatorsOf(const Effort& effort) {
  return effort.memory != nullptr ? &effort.memory->evaluators : nullptr;
}

}  // namespace smtroid
