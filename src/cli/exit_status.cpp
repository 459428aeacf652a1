#include "src/cli/exit_status.h"

#include "queries/result.h"

namespace smtroid {

ExitStatus statusOf(const Result& result) {
  if (result.verdict() == Verdict::Unknown) return ExitStatus::Unknown;
  return result.expectation && !result.expectation->held ? ExitStatus::Failed
                                                         : ExitStatus::Answered;
}

}  // namespace smtroid
