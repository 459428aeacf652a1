// `diff` for the Ocarina of Time Randomizer.
#pragma once

#include <vector>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"
#include "region/io/data_folder.h"

namespace smtroid::ocarina::review {

/// Adds a finding for each location, event and exit whose rule differs, and says whether any
/// location's reachability does.
void diffRules(const std::vector<DataFolder>& before, const std::vector<DataFolder>& after,
               const audit::Request& request, audit::Report& report);

}  // namespace smtroid::ocarina::review
