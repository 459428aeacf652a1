// Reachability as linear Horn clauses.
#pragma once

#include <optional>
#include <vector>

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

}  // namespace smtroid
