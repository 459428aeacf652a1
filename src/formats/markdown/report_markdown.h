// A report as Markdown, to paste into an issue.
#pragma once

#include <string>

#include "src/report/report.h"

namespace smtroid::report {

/// Of a report with a summary, only the entries that went wrong are given in full, unless
/// `verbose`.
std::string reportToMarkdown(const Report& report, bool verbose);
/// The data's revisions and the command: the end of every report.
std::string provenanceToMarkdown(const Report& report);

}  // namespace smtroid::report
