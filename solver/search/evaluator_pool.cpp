#include "solver/search/evaluator_pool.h"

#include <algorithm>

namespace smtroid {

BorrowedEvaluator::BorrowedEvaluator(EvaluatorPool* evaluators, const World& world,
                                     bool unmodelledPasses)
    : evaluators_(evaluators != nullptr && evaluators->world.get() == &world ? evaluators
                                                                             : nullptr) {
  if (evaluators_ != nullptr) {
    auto& spare = evaluators_->spare;
    place_ = static_cast<std::size_t>(
        std::ranges::find_if(spare, [](const auto& one) { return one != nullptr; }) -
        spare.begin());
    if (place_ == spare.size()) spare.emplace_back();
    evaluator_ = std::move(spare[place_]);
  }
  if (evaluator_) {
    evaluator_->reuse(unmodelledPasses);
  } else {
    evaluator_ = std::make_unique<Evaluator>(world, unmodelledPasses);
  }
}

BorrowedEvaluator::~BorrowedEvaluator() {
  if (evaluators_ != nullptr) evaluators_->spare[place_] = std::move(evaluator_);
}

}  // namespace smtroid
