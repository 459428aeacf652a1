#include "solver/search/evaluator_pool.h"

#include <algorithm>

namespace smtroid {

BorrowedEvaluator::BorrowedEvaluator(SearchMemory* memory, const World& world,
                                     IfUnmodelled unmodelled)
    : memory_(memory) {
  if (memory_ != nullptr) {
    const std::lock_guard lock(memory_->lending);
    auto& spare = memory_->evaluators;
    place_ = static_cast<std::size_t>(
        std::ranges::find_if(spare, [](const auto& one) { return one != nullptr; }) -
        spare.begin());
    if (place_ == spare.size()) spare.emplace_back();
    evaluator_ = std::move(spare[place_]);
  }
  if (evaluator_) {
    evaluator_->reuse(unmodelled);
  } else {
    evaluator_ = std::make_unique<Evaluator>(world, unmodelled);
  }
}

BorrowedEvaluator::~BorrowedEvaluator() {
  if (memory_ == nullptr) return;
  const std::lock_guard lock(memory_->lending);
  memory_->evaluators[place_] = std::move(evaluator_);
}

}  // namespace smtroid
