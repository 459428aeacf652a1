// What searches of one world leave for the next: evaluators, with all that they have compiled,
// and the last closure. Where little progress differs, that spares most of a short search's work.
// It never changes a verdict.
#pragma once

#include <memory>
#include <vector>

#include "solver/effort.h"
#include "solver/search/evaluator.h"

namespace smtroid {

struct LastClosure;

struct EvaluatorPool {
  const World* world;
  std::vector<std::unique_ptr<Evaluator>> spare{};
  /// Null until there has been one.
  std::shared_ptr<const LastClosure> lastClosure{};
};

/// An evaluator that goes back to the pool when it is done with. It may have assumed
/// anything.
class BorrowedEvaluator {
 public:
  /// Without a pool of this world, it is a new one.
  BorrowedEvaluator(EvaluatorPool* evaluators, const World& world, IfUnmodelled unmodelled);
  BorrowedEvaluator(const BorrowedEvaluator&) = delete;
  BorrowedEvaluator& operator=(const BorrowedEvaluator&) = delete;
  ~BorrowedEvaluator();

  Evaluator& operator*() const { return *evaluator_; }
  Evaluator* operator->() const { return evaluator_.get(); }

 private:
  EvaluatorPool* evaluators_;
  /// Its place among the spares, which is empty meanwhile.
  std::size_t place_ = 0;
  std::unique_ptr<Evaluator> evaluator_;
};

}  // namespace smtroid
