// The words that text, Markdown and SARIF share.
#pragma once

#include <string>
#include <vector>

#include "queries/review/audit/finding.h"

namespace smtroid {

/// Such as `Big Pink, 7 to 13, "Base"`; empty for a finding outside any room.
std::string subjectOf(const audit::Finding& finding);
/// Such as "Audited 3 rooms: 1 error, 0 warnings and 2 notes."
std::string summaryOf(const audit::Report& report);
/// The flags, locks and doors that the route starts with.
std::vector<std::string> factsGiven(const audit::RoomRoute& route);
/// A line for each piece of evidence that the message does not give in full.
std::vector<std::string> evidenceOf(const audit::Finding& finding);

}  // namespace smtroid
