#include "solver/search/evaluator_pool.h"

#include <algorithm>

namespace smtroid {

BorrowedEvaluator::BorrowedEvaluator(Lessons* lessons, const World& world, bool unmodelledPasses)
    : lessons_(lessons != nullptr && lessons->world.get() == &world ? lessons : nullptr) {
  if (lessons_ != nullptr) {
    auto& spare = lessons_->spare;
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
  if (lessons_ != nullptr) lessons_->spare[place_] = std::move(evaluator_);
}

}  // namespace smtroid
