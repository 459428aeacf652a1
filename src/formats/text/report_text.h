// The entries of a report, for a terminal.
#pragma once

#include "src/report/report.h"

namespace smtroid::report {

/// The verdict first, then what was assumed, then the sections.
std::string entryToText(const Entry& entry);
/// A line or two for a list, led by whether the entry is as expected.
std::string summaryToText(const Entry& entry);
/// The same, led by its verdict, and with all its remarks.
std::string verdictToText(const Entry& entry);
/// The rows of its first section, each starting with `file:line:` as a compiler's errors do.
std::string diagnosticsToText(const Entry& entry);

}  // namespace smtroid::report
