// `audit` for sm-json-data.
#pragma once

#include <vector>

#include "queries/audit/finding.h"
#include "queries/audit/request.h"
#include "region/data_folder.h"

namespace smtroid::metroid {

audit::Report auditRooms(const std::vector<DataFolder>& folders, const audit::Request& request);

}  // namespace smtroid::metroid
