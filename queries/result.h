// The answer to one query, as data. The folder above renders it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "queries/available/available.h"
#include "queries/core/decide.h"
#include "queries/core/question.h"
#include "queries/expectation.h"
#include "queries/go_mode/go_mode.h"
#include "queries/needs/needs.h"
#include "queries/prove/prove.h"
#include "queries/reach/single_goal.h"
#include "queries/softlocks/softlocks.h"

namespace smtroid {

/// One alternative for each shape of answer. Each has verdict(), reason() for an unknown, and
/// refutations(); one that is a list also has listed(), for `expect`.
using Answer =
    std::variant<GoalAnswer, Availability, GoModeAnswer, NeedsAnswer, ProveAnswer, SoftlockAnswer>;

struct Result {
  Question question;
  Answer answer;
  /// The query with every default filled in and every file read in.
  Json query;
  /// The folders of the data that was used.
  std::vector<std::string> data{};
  /// Absent if the query expects nothing. It does not hold while the verdict is unknown.
  std::optional<Expectation> expectation{};
  Timing timing{};

  Verdict verdict() const;
  std::string reason() const;
  /// Every proof that the answer rests on.
  std::vector<Refutation> refutations() const;
  /// Those of the scenario that could overturn this verdict.
  std::vector<std::string> caveats() const;
};

}  // namespace smtroid
