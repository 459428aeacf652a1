// `audit` for the Ocarina of Time Randomizer.
#pragma once

#include <vector>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"
#include "region/io/data_folder.h"

namespace smtroid::ocarina::review {

audit::Report auditRules(const std::vector<DataFolder>& folders, const audit::Request& request);

}  // namespace smtroid::ocarina::review
