#include "queries/inventories/cases.h"

#include <fmt/format.h>

#include "solver/formulas.h"

namespace smtroid {

Cases::Cases(const Space& space, Effort& effort, std::size_t inventories)
    : effort_(effort), solver_(terms_, effort.deadline) {
  std::vector<TermId> ranges;
  for (std::size_t copy = 0; copy < inventories; ++copy) {
    for (const Space::Dimension& dimension : space.dimensions()) {
      const TermId count =
          terms_.intVariable(fmt::format("count {} {}", counts_.size(), dimension.name));
      counts_.push_back(count);
      top_.push_back(dimension.highest);
      ranges.push_back(
          terms_.all({terms_.atLeast(count, 0), terms_.atMost(count, dimension.highest)}));
    }
  }
  require(terms_.all(ranges), "each count is in its range");
}

void Cases::require(TermId formula, std::string why) {
  solver_.add(formula);
  required_.push_back(formula);
  reasons_.push_back(std::move(why));
}

std::string Cases::argument() const {
  SmtBlock block(terms_, required_);
  std::vector<std::string> symbols;
  symbols.reserve(required_.size());
  for (std::size_t at = 0; at < required_.size(); ++at)
    symbols.push_back(block.define(reasons_[at], required_[at]));
  const std::string all = fmt::format("(and true\n  {})", fmt::join(symbols, "\n  "));
  return std::move(block).askAny({&all, 1});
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
