// A whole problem as Horn clauses, for Z3 to solve alone: a relation for each vertex and number of
// targets met, over the levels and the facts, and a clause for each step. It is exact.
#pragma once

#include <utility>
#include <vector>

#include "region/model/problem.h"
#include "region/support/deadline.h"
#include "solver/smt/horn_system.h"

namespace smtroid {

/// How many targets have been met, and where the player is.
using Stage = std::pair<std::size_t, VertexId>;

struct ProblemClauses {
  HornSystem system;
  /// For each relation.
  std::vector<Stage> stages;
  /// For each clause; kNo<EdgeId> for the start, and for meeting a target where one stands.
  std::vector<EdgeId> edges;
};

/// What the clauses have to allow for.
enum class Purpose {
  /// Every start in the problem's range, and anything that is not modelled.
  Refute,
  /// Only what a replay accepts: the least start, and steps that are wholly modelled.
  Replay,
};

/// The state's variables are named after the data, so a formula over them can be saved.
ProblemClauses encodeClauses(const Problem& problem, Purpose purpose, Terms& terms,
                             const Deadline& deadline);

}  // namespace smtroid
