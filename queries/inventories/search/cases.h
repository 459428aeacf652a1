// Has Z3 propose a case that nothing known covers.
#pragma once

#include "queries/inventories/case_terms.h"
#include "queries/search/decide.h"
#include "solver/formulas.h"

namespace smtroid {

/// Its calls throw Interrupted at the deadline.
class Cases : public CaseTerms {
 public:
  Cases(const Space& space, Effort& effort)
      : CaseTerms(space), effort_(effort), solver_(terms(), effort.deadline) {}

  /// Whether some case that is left meets the condition.
  bool possible(TermId condition) { return find(condition).has_value(); }
  /// Such a case, with none above it: a no there rules out the most, and a yes can be cut down.
  /// No case that meets the condition may lie beyond the ceiling.
  std::optional<Point> propose(TermId condition, const Point& ceiling);
  /// Such a case, with none below it. If it suffices, then nothing less that is left does.
  std::optional<Point> proposeLeast(TermId condition);

 private:
  std::optional<Point> find(TermId condition);

  Effort& effort_;
  SmtSolver solver_;
  /// How many of the required formulas the solver has.
  std::size_t told_ = 0;
};

}  // namespace smtroid
