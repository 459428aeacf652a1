// A query, read. This is where its JSON stops.
#pragma once

#include <optional>
#include <variant>

#include "queries/available/available.h"
#include "queries/core/query.h"
#include "queries/expectation.h"
#include "queries/go_mode/go_mode.h"
#include "queries/needs/needs.h"
#include "queries/prove/prove.h"
#include "queries/reach/single_goal.h"
#include "queries/softlocks/softlocks.h"

namespace smtroid {

/// What is particular to the ask. For each alternative there is an answerTo().
using Asked = std::variant<GoalQuestion, AvailableQuestion, GoModeQuestion, NeedsQuestion,
                           ProveQuestion, SoftlocksQuestion>;

struct TypedQuery {
  Question question;
  Asked asked;
  std::optional<Expected> expected;
  /// The query with every default filled in and every file read in, for a result to repeat.
  Json echo;

  /// The game must outlive it. Throws an InputError that names the key at fault.
  static TypedQuery read(const Query& query, Game& game);
};

}  // namespace smtroid
