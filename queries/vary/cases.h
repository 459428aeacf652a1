// Z3's side of a question over all inventories: it proposes a case that nothing known covers, and
// its `unsat` is what shows that none is left.
#pragma once

#include <optional>
#include <span>

#include "queries/decide.h"
#include "queries/vary/point.h"
#include "solver/smt_solver.h"

namespace smtroid {

/// Its calls throw Interrupted at the deadline.
class Cases {
 public:
  /// Each count ranges from 0 to what `top` has.
  Cases(Point top, Effort& effort);

  Terms& terms() { return terms_; }
  std::span<const TermId> counts() const { return counts_; }
  /// That the counts from `first` on lie in the box.
  TermId inside(const Box& box, std::size_t first = 0);
  TermId atOrAbove(const Point& point) { return inside({point, top_}); }
  TermId strictlyBelow(const Point& point);

  void require(TermId formula) { solver_.add(formula); }
  void ruleOut(TermId formula) { require(terms_.negation(formula)); }
  /// Whether some case that is left meets the condition.
  bool possible(TermId condition) { return find(condition).has_value(); }
  /// Such a case, with none above it: a no there rules out the most, and a yes can be cut down.
  std::optional<Point> propose(TermId condition = kTrue);

 private:
  std::optional<Point> find(TermId condition);

  Point top_;
  Effort& effort_;
  Terms terms_;
  SmtSolver solver_;
  std::vector<TermId> counts_;
};

}  // namespace smtroid
