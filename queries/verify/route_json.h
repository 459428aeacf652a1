// A route as a result shows it.
#pragma once

#include "region/check/replay.h"
#include "region/io/user_json.h"

namespace smtroid {

Json stepToJson(const Problem& problem, const ReplayedStep& taken);
Json routeToJson(const Problem& problem, const ReplayedRoute& route);

}  // namespace smtroid
