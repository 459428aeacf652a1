#include "region/support/shrink.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace smtroid {
namespace {

class Pusher {
 public:
  Pusher(Point& point, const Point& to, const std::function<bool(const Point&)>& holds)
      : point_(point), to_(to), holds_(holds) {}

  /// Returns whether all the counts got there. `hopeless` says that they are known not to.
  bool push(std::span<const std::size_t> counts, bool hopeless) {
    Point moved = point_;
    for (const std::size_t at : counts) moved[at] = to_[at];
    if (!hopeless && accept(std::move(moved))) return true;
    if (counts.size() == 1) {
      bisect(counts.front());
    } else {
      const std::size_t half = counts.size() / 2;
      push(counts.subspan(half), push(counts.first(half), false));
    }
    return false;
  }

 private:
  bool accept(Point moved) {
    if (!holds_(moved)) return false;
    point_ = std::move(moved);
    return true;
  }

  void bisect(std::size_t at) {
    for (int failing = to_[at]; std::abs(failing - point_[at]) > 1;) {
      Point moved = point_;
      const int middle = moved[at] = (point_[at] + failing) / 2;
      if (!accept(std::move(moved))) failing = middle;
    }
  }

  Point& point_;
  const Point& to_;
  const std::function<bool(const Point&)>& holds_;
};

}  // namespace

bool liesUnder(const Point& lower, const Point& upper) {
  return std::ranges::equal(lower, upper, std::less_equal<>());
}

Point pushToward(Point from, const Point& to, const std::function<bool(const Point&)>& holds) {
  std::vector<std::size_t> apart;
  for (std::size_t at = 0; at < from.size(); ++at) {
    if (from[at] != to[at]) apart.push_back(at);
  }
  if (!apart.empty()) Pusher(from, to, holds).push(apart, false);
  return from;
}

}  // namespace smtroid
