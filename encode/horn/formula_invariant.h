// An invariant as Z3 finds it: not fronts, but a formula for each stage. Like any other, it is
// worth nothing until it has been checked.
#pragma once

#include <map>

#include "encode/horn/horn_clauses.h"
#include "encode/invariant/invariant_terms.h"

namespace smtroid {

struct FormulaInvariant {
  Terms terms;
  /// Over the state of encodeClauses(). A stage that is absent holds no state.
  std::map<Stage, TermId> formulas;

  /// With a layer for each number of targets met. The arguments must outlive the result.
  std::unique_ptr<InvariantTerms> over(const Problem& problem, StateTerms& state,
                                       Terms& into) const;
};

}  // namespace smtroid
