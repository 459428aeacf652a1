// Lends out the evaluators that earlier searches have left.
#pragma once

#include "solver/search/search_memory.h"

namespace smtroid {

/// An evaluator that goes back to the memory when it is done with. It may have assumed anything.
class BorrowedEvaluator {
 public:
  /// Without a memory, it is a new one.
  BorrowedEvaluator(SearchMemory* memory, const World& world, IfUnmodelled unmodelled);
  BorrowedEvaluator(const BorrowedEvaluator&) = delete;
  BorrowedEvaluator& operator=(const BorrowedEvaluator&) = delete;
  ~BorrowedEvaluator();

  Evaluator& operator*() const { return *evaluator_; }
  Evaluator* operator->() const { return evaluator_.get(); }

 private:
  SearchMemory* memory_;
  /// Its place in the memory, which is empty meanwhile.
  std::size_t place_ = 0;
  std::unique_ptr<Evaluator> evaluator_;
};

}  // namespace smtroid
