// Solves Horn clauses with Z3's Spacer. What it finds is only a proposal.
#pragma once

#include <variant>
#include <vector>

#include "region/support/deadline.h"
#include "solver/smt/horn_system.h"

namespace smtroid {

/// Clauses that lead from the start to the goal, in that order.
struct HornTrace {
  std::vector<std::size_t> clauses;
};

/// For each relation, a formula over the state. Together they are closed and exclude the goal.
struct HornSolution {
  std::vector<TermId> formulas;
};

/// Throws Interrupted at the deadline, or if Z3 gives up.
std::variant<HornTrace, HornSolution> solveHorn(Terms& terms, const HornSystem& system,
                                                const Deadline& deadline);

}  // namespace smtroid
