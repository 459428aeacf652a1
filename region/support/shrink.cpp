#include "region/support/shrink.h"

#include <cstdlib>
#include <span>

namespace smtroid {
namespace {

struct Pusher {
  CountList& counts;
  const CountList& to;
  const std::function<bool(const CountList&)>& holds;

  /// Returns whether all the counts at these positions got there.
  bool push(std::span<const std::size_t> positions) {
    CountList moved = counts;
    for (const std::size_t at : positions) moved[at] = to[at];
    if (accept(std::move(moved))) return true;
    pushInParts(positions);
    return false;
  }

  /// For counts that are known not to get there all together.
  void pushInParts(std::span<const std::size_t> positions) {
    const std::size_t half = positions.size() / 2;
    if (half == 0) {
      bisect(positions.front());
    } else if (push(positions.first(half))) {
      pushInParts(positions.subspan(half));
    } else {
      push(positions.subspan(half));
    }
  }

  void bisect(std::size_t at) {
    for (int failing = to[at]; std::abs(failing - counts[at]) > 1;) {
      CountList moved = counts;
      const int middle = moved[at] = (counts[at] + failing) / 2;
      if (!accept(std::move(moved))) failing = middle;
    }
  }

  bool accept(CountList moved) {
    if (!holds(moved)) return false;
    counts = std::move(moved);
    return true;
  }
};

}  // namespace

CountList pushToward(CountList from, const CountList& to,
                     const std::function<bool(const CountList&)>& holds) {
  std::vector<std::size_t> apart;
  for (std::size_t at = 0; at < from.size(); ++at) {
    if (from[at] != to[at]) apart.push_back(at);
  }
  Pusher pusher{from, to, holds};
  if (!apart.empty()) pusher.push(apart);
  return from;
}

}  // namespace smtroid
