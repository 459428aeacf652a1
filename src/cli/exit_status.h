// What the process exits with.
#pragma once

#include "src/report/report.h"

namespace smtroid {

enum class ExitStatus { Answered = 0, Failed = 1, BadInput = 2, Unknown = 3 };

constexpr ExitStatus statusOf(report::Standing standing) {
  switch (standing) {
    case report::Standing::BadInput: return ExitStatus::BadInput;
    case report::Standing::Failed: return ExitStatus::Failed;
    case report::Standing::Unknown: return ExitStatus::Unknown;
    case report::Standing::Answered: break;
  }
  return ExitStatus::Answered;
}

}  // namespace smtroid
