// What searches of one world leave for the next. It never changes a verdict.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "solver/effort.h"
#include "solver/search/evaluator.h"

namespace smtroid {

struct FirstLayer;
struct LastClosure;

struct SearchMemory {
  const World* world = nullptr;
  /// With all that they have compiled. Where little progress differs, that spares most of a short
  /// search's work.
  std::vector<std::unique_ptr<Evaluator>> evaluators{};
  /// Two threads of one search may borrow those at once.
  std::mutex lending{};
  /// Null if there is none to resume.
  std::shared_ptr<const LastClosure> lastClosure{};
  /// The latest first.
  std::vector<std::shared_ptr<const FirstLayer>> firstLayers{};
  /// The latest few sets of facts that settled a problem by having a layer each.
  std::vector<IdSet<FactId>> tracked{};
};

}  // namespace smtroid
