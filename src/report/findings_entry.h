// Findings as an entry of a report, for the page.
#pragma once

#include "queries/review/audit/finding.h"
#include "src/cli/reporter.h"

namespace smtroid {

/// The map is that of the findings' data, which is loaded for it within `limits`.
void addFindings(report::Reporter& reporter, const audit::Report& findings, const Limits& limits);

}  // namespace smtroid
