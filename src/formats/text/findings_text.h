// Findings for a terminal, each starting with `file:line:` as a compiler's do, and for a comment on
// a pull request. Those in the baseline are only counted.
#pragma once

#include <string>

#include "queries/review/audit/finding.h"
#include "src/report/rendering.h"

namespace smtroid {

std::string findingsToText(const audit::Report& report, const Rendering& rendering);
std::string findingsToMarkdown(const audit::Report& report);

}  // namespace smtroid
