#include "queries/inventories/search/cases.h"

namespace smtroid {

std::optional<Point> Cases::find(TermId condition) {
  const Stopwatch watch(effort_.timing.solver);
  std::optional<Point> found;
  while (told_ < required().size()) solver_.add(required()[told_++].second);
  solver_.push();
  solver_.add(condition);
  if (solver_.satisfiable()) {
    found.emplace();
    for (const TermId count : counts()) found->push_back(static_cast<int>(solver_.valueOf(count)));
  }
  solver_.pop();
  return found;
}

std::optional<Point> Cases::propose(TermId condition, const Point& ceiling) {
  std::optional<Point> best = find(condition);
  if (!best) return best;
  pushToward(*best, ceiling, [&](const Point& least) {
    if (liesUnder(least, *best)) return true;
    const std::optional<Point> higher = find(terms().all({condition, atOrAbove(least)}));
    if (higher) best = higher;
    return higher.has_value();
  });
  return best;
}

std::optional<Point> Cases::proposeLeast(TermId condition) {
  std::optional<Point> least = find(condition);
  while (least) {
    std::optional<Point> lower = find(terms().all({condition, strictlyBelow(*least)}));
    if (!lower) break;
    least = std::move(lower);
  }
  return least;
}

}  // namespace smtroid
