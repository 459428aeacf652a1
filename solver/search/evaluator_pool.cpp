#include "solver/search/evaluator_pool.h"

#include <algorithm>

namespace smtroid {

std::shared_ptr<EvaluatorPool> newEvaluatorPool(const World& world) {
  return std::make_shared<EvaluatorPool>(EvaluatorPool{&world});
}

BorrowedEvaluator::BorrowedEvaluator(EvaluatorPool* evaluators, const World& world,
                                     IfUnmodelled unmodelled)
    : evaluators_(evaluators != nullptr && evaluators->world == &world ? evaluators : nullptr) {
  if (evaluators_ != nullptr) {
    auto& spare = evaluators_->spare;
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
  if (evaluators_ != nullptr) evaluators_->spare[place_] = std::move(evaluator_);
}

}  // namespace smtroid
