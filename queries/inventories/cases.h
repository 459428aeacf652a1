// Z3's side of a question over all inventories: it proposes a case that nothing known covers, and
// its `unsat` is what shows that none is left.
#pragma once

#include <optional>
#include <span>

#include "queries/core/decide.h"
#include "queries/inventories/space.h"
#include "solver/formulas.h"

namespace smtroid {

/// Its calls throw Interrupted at the deadline.
class Cases {
 public:
  /// A case is the counts of so many inventories of the space, in a row.
  Cases(const Space& space, Effort& effort, std::size_t inventories = 1);

  Terms& terms() { return terms_; }
  std::span<const TermId> counts() const { return counts_; }
  /// That the counts from `first` on lie in the box.
  TermId inside(const Box& box, std::size_t first = 0);
  TermId atOrAbove(const Point& point) { return inside({point, top_}); }
  TermId strictlyBelow(const Point& point);

  /// `why` names the formula in argument().
  void require(TermId formula, std::string why);
  void ruleOut(TermId formula, std::string why) {
    require(terms_.negation(formula), std::move(why));
  }
  /// All that is required, as a question in SMT-LIB: `unsat` says that no case is left.
  std::string argument() const;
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
  std::vector<TermId> required_;
  std::vector<std::string> reasons_;
};

}  // namespace smtroid
