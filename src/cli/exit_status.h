// What the process exits with.
#pragma once

#include <initializer_list>

namespace smtroid {

struct Result;

enum class ExitStatus { Answered = 0, Failed = 1, BadInput = 2, Unknown = 3 };

/// Bad input outranks a failure, and that an unknown.
constexpr ExitStatus worse(ExitStatus first, ExitStatus second) {
  for (const ExitStatus status : {ExitStatus::BadInput, ExitStatus::Failed, ExitStatus::Unknown}) {
    if (first == status || second == status) return status;
  }
  return ExitStatus::Answered;
}

/// An unknown does not show that an expectation is wrong, so it keeps its own status.
ExitStatus statusOf(const Result& result);

}  // namespace smtroid
