// The answer to one query, as data. The folder above renders it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "queries/typed_query.h"

namespace smtroid {

/// One alternative for each shape of answer. Each has verdict(), reason() for an unknown, and
/// argument(); one that is a list also has listed(), for `expect`.
using Answer =
    std::variant<GoalAnswer, Availability, GoModeAnswer, NeedsAnswer, ProveAnswer, SoftlockAnswer>;

struct Result {
  Question question;
  Asked asked;
  Answer answer;
  /// The query with every default filled in and every file read in.
  Json query;
  /// The folders of the data that was used.
  std::vector<std::string> data{};
  /// Absent if the query expects nothing. It does not hold while the verdict is unknown.
  std::optional<Expectation> expectation{};
  Timing timing{};

  bool isBrief() const { return query.value("brief", false); }
  Verdict verdict() const;
  std::string reason() const;
  Argument argument() const;
  /// Whether there is a verdict, and all of its evidence was checked.
  bool certified() const { return question.certify && verdict() != Verdict::Unknown; }
  /// Those of the scenario that could overturn this verdict.
  std::vector<std::string> caveats() const;
};

}  // namespace smtroid
