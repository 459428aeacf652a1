// The wording of `audit` and `diff`. JSON and SARIF carry some of the same words.
#pragma once

#include "queries/review/audit/finding.h"
#include "src/report/rendering.h"
#include "src/report/report.h"

namespace smtroid::report {

/// Its first section has the findings that are not in the baseline, in the report's order.
Entry entryOf(const audit::Report& findings, const Rendering& rendering);
/// The same for a pull request, with a section for each kind of change.
Entry commentOn(const audit::Report& diff, const Rendering& rendering);

/// Such as `Big Pink, 7 to 13, "Base"`; empty for a finding outside any room.
std::string subjectOf(const audit::Finding& finding);
/// The flags, locks and doors that the route starts with.
Texts factsGiven(const Evidence& route);
/// A line for each piece of evidence that the message does not give in full.
Texts evidenceOf(const audit::Finding& finding);

}  // namespace smtroid::report
