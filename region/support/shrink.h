// One choice of what is varied, and boxes of such choices.
#pragma once

#include <functional>
#include <vector>

namespace smtroid {

/// A count for each thing that is varied.
using Point = std::vector<int>;

/// Whether `lower` has no more of anything than `upper`.
bool liesUnder(const Point& lower, const Point& upper);

/// Every point from `low` up to `high`.
struct Box {
  Point low;
  Point high;

  bool contains(const Point& point) const {
    return liesUnder(low, point) && liesUnder(point, high);
  }
  auto operator<=>(const Box&) const = default;
};

/// Moves `from` towards `to`, count by count, as far as `holds` allows. The result is `from` or the
/// last point that passed. Counts move together where they can, so hundreds of them cost few tests.
Point pushToward(Point from, const Point& to, const std::function<bool(const Point&)>& holds);

}  // namespace smtroid
