#include "solver/plan/aims.h"

#include <algorithm>

#include "region/support/lists.h"

namespace smtroid {

Aims::Aims(Guide& guide, Search& search, std::vector<VertexId> starts, std::vector<End> ends)
    : guide_(guide), search_(search), starts_(std::move(starts)), left_(std::move(ends)) {
  steer();
}

void Aims::review() {
  constexpr std::size_t kLabelsBetweenReviews = 300;
  if (waited() == 0 || waited() % kLabelsBetweenReviews != 0) return;
  const std::size_t before = comeTo_.size();
  for (const End& end : left_) {
    if (search_.reaches(end.vertex)) addOnce(comeTo_, end.fact);
  }
  if (comeTo_.size() == before) return;
  std::erase_if(left_, [&](const End& end) {
    const bool isPassed = std::ranges::count(comeTo_, end.fact) > 0;
    if (isPassed) passed_.push_back(end.vertex);
    return isPassed;
  });
  steer();
}

void Aims::steer() {
  constexpr Guide::Extent kExtent{.margin = 4 * WorldIndex::kDoorCost};
  if (!guide_.leadTo(mapped(left_, &End::vertex), starts_, kExtent)) {
    left_.clear();
    // All that remains is to come to the same places better off.
    guide_.leadTo(passed_, starts_, kExtent);
  }
  search_.steerBy(guide_);
  steeredAt_ = search_.effort();
}

}  // namespace smtroid
