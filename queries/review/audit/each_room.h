// Works on rooms one at a time, on several threads.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"

namespace smtroid::audit {

using RoomTask = std::function<void(std::size_t room, const Deadline& deadline, Report& report)>;

/// Joins the rooms' reports in order. A room that is interrupted keeps what was found until then,
/// and is undecided. So are those that there was no time to begin, which are not counted.
Report forEachRoom(const std::vector<std::string>& names, const std::string& activity,
                   const Request& request, const RoomTask& task);

}  // namespace smtroid::audit
