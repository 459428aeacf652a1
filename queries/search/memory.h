// What one query leaves for the next. It changes how long an answer takes, and never the answer.
#pragma once

#include <memory>

#include "solver/proposals.h"

namespace smtroid {

struct Memory {
  /// The world that the rest is about.
  std::shared_ptr<const World> world;
  std::shared_ptr<EvaluatorPool> evaluators;
  /// For each goal of `available`, the last route found.
  Routes availableRoutes;

  void turnTo(const std::shared_ptr<const World>& next) {
    if (world == next) return;
    evaluators = newEvaluatorPool(*next);
    availableRoutes.clear();
    world = next;
  }
};

}  // namespace smtroid
