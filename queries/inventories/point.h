// One choice of what is varied, and boxes of such choices.
#pragma once

#include <algorithm>
#include <numeric>

#include "region/support/shrink.h"

namespace smtroid {

/// A count for each thing that is varied.
using Point = CountList;

/// Whether `lower` has no more of anything than `upper`.
inline bool liesUnder(const Point& lower, const Point& upper) {
  return std::ranges::equal(lower, upper, std::less_equal<>());
}

inline int sizeOf(const Point& point) { return std::accumulate(point.begin(), point.end(), 0); }

/// Every point from `low` up to `high`.
struct Box {
  Point low;
  Point high;

  bool contains(const Point& point) const {
    return liesUnder(low, point) && liesUnder(point, high);
  }
  bool contains(const Box& other) const { return contains(other.low) && contains(other.high); }
  auto operator<=>(const Box&) const = default;
};

}  // namespace smtroid
