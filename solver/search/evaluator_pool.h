// What searches of one world leave for the next: evaluators, with all that they have compiled.
// Where little progress differs, that spares most of a short search's work. It never changes an
// outcome.
#pragma once

#include <memory>
#include <vector>

#include "solver/effort.h"
#include "solver/search/evaluator.h"

namespace smtroid {

struct EvaluatorPool {
  const World* world;
  std::vector<std::unique_ptr<Evaluator>> spare{};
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
