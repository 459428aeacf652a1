// What one query leaves for the next. It changes how long an answer takes, and never the answer.
#pragma once

#include <memory>

#include "queries/core/question.h"
#include "solver/proposals.h"

namespace smtroid {

struct Memory {
  /// The world that the rest is about.
  std::shared_ptr<const World> world;
  std::shared_ptr<SearchMemory> searches;
  /// For each goal of `available`, the last route found.
  Routes availableRoutes;

  void turnTo(const Question& question) {
    if (world != question.scenario.world) {
      searches = newSearchMemory(question.world());
      availableRoutes.clear();
      world = question.scenario.world;
    }
    forgetTrackedFacts(*searches);
    forgetWhatIsBulky(*searches);
    if (question.certify) forgetLastClosure(*searches);
  }
};

}  // namespace smtroid
