#include "queries/inventories/case_terms.h"

#include <fmt/core.h>

namespace smtroid {

CaseTerms::CaseTerms(const Space& space, std::size_t inventories) {
  std::vector<TermId> ranges;
  for (std::size_t copy = 0; copy < inventories; ++copy) {
    for (const Space::Dimension& dimension : space.dimensions()) {
      counts_.push_back(
          terms_->intVariable(fmt::format("count {} {}", counts_.size(), dimension.name)));
      top_.push_back(dimension.highest);
      ranges.push_back(terms_->between(counts_.back(), 0, dimension.highest));
    }
  }
  require(terms_->all(ranges), "each count is in its range");
}

TermId CaseTerms::inside(const Box& box, std::size_t first) {
  std::vector<TermId> bounds;
  for (std::size_t at = 0; at < box.low.size(); ++at) {
    const TermId count = counts_[first + at];
    if (box.low[at] > 0) bounds.push_back(terms_->atLeast(count, box.low[at]));
    if (box.high[at] < top_[first + at]) bounds.push_back(terms_->atMost(count, box.high[at]));
  }
  return terms_->all(bounds);
}

TermId CaseTerms::strictlyBelow(const Point& point) {
  return terms_->all({inside({Point(point.size()), point}), terms_->negation(atOrAbove(point))});
}

}  // namespace smtroid
