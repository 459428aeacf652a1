#include "queries/vary/cases.h"

#include <fmt/core.h>

namespace smtroid {

Cases::Cases(Point top, Effort& effort)
    : top_(std::move(top)), effort_(effort), solver_(terms_, effort.deadline) {
  for (const int highest : top_) {
    counts_.push_back(terms_.intVariable(fmt::format("count {}", counts_.size())));
    require(
        terms_.all({terms_.atLeast(counts_.back(), 0), terms_.atMost(counts_.back(), highest)}));
  }
}

TermId Cases::inside(const Box& box, std::size_t first) {
  std::vector<TermId> bounds;
  for (std::size_t at = 0; at < box.low.size(); ++at) {
    const TermId count = counts_[first + at];
    if (box.low[at] > 0) bounds.push_back(terms_.atLeast(count, box.low[at]));
    if (box.high[at] < top_[first + at]) bounds.push_back(terms_.atMost(count, box.high[at]));
  }
  return terms_.all(bounds);
}

TermId Cases::strictlyBelow(const Point& point) {
  return terms_.all({inside({Point(point.size()), point}), terms_.negation(atOrAbove(point))});
}

std::optional<Point> Cases::find(TermId condition) {
  const Stopwatch watch(effort_.timing.solver);
  std::optional<Point> found;
  solver_.push();
  solver_.add(condition);
  if (solver_.satisfiable()) {
    found.emplace();
    for (const TermId count : counts_) found->push_back(static_cast<int>(solver_.valueOf(count)));
  }
  solver_.pop();
  return found;
}

std::optional<Point> Cases::propose(TermId condition) {
  std::optional<Point> best = find(condition);
  if (!best) return best;
  pushToward(*best, top_, [&](const Point& least) {
    if (liesUnder(least, *best)) return true;
    const std::optional<Point> higher = find(terms_.all({condition, atOrAbove(least)}));
    if (higher) best = higher;
    return higher.has_value();
  });
  return best;
}

}  // namespace smtroid
