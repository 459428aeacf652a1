// `audit` for sm-json-data.
#pragma once

#include <vector>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"
#include "region/io/data_folder.h"

namespace smtroid::metroid {

audit::Report auditRooms(const std::vector<DataFolder>& folders, const audit::Request& request);

}  // namespace smtroid::metroid
