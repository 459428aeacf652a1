// Reachability as linear Horn clauses, solved by Z3's Spacer. What it finds is only a proposal.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "region/support/deadline.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// If the state is in relation `from` and `condition` holds, then `after` is in relation `to`.
/// Variables other than the state's are free choices.
struct HornClause {
  /// Absent for the start.
  std::optional<std::size_t> from;
  /// Absent for the goal.
  std::optional<std::size_t> to;
  TermId condition = kTrue;
  std::vector<TermId> after;

  auto operator<=>(const HornClause&) const = default;
};

struct HornSystem {
  /// The variables that every relation ranges over.
  std::vector<TermId> state;
  /// Holds of every real state. A clause from a relation applies only to states within it.
  TermId domain = kTrue;
  std::size_t relations = 0;
  std::vector<HornClause> clauses{};
};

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
