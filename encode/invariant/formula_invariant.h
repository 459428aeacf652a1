// An invariant as Z3 finds it: not fronts, but a formula for each stage. Like any other, it is
// worth nothing until a fresh solver has checked it.
#pragma once

#include <map>

#include "encode/horn/horn_clauses.h"
#include "encode/invariant/obligations.h"
#include "encode/invariant/proof.h"

namespace smtroid {

struct FormulaInvariant {
  Terms terms;
  /// Over the state of encodeClauses(). A stage that is absent holds no state.
  std::map<Stage, TermId> formulas;
};

/// One for each clause. An obligation's `layer` is the number of targets met.
Obligations encodeObligations(const Problem& problem, const FormulaInvariant& invariant,
                              const Deadline& deadline);
/// Those that the proof rests on, whichever form its invariant has.
Obligations obligationsOf(const Problem& problem, const Proof& proof);

/// Throws Interrupted at the deadline.
std::variant<Proof, Rejection> checkFormulas(const Problem& problem, FormulaInvariant invariant,
                                             const Deadline& deadline);

}  // namespace smtroid
