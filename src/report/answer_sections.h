// The evidence of an answer, as sections and routes.
#pragma once

#include "src/report/route_reader.h"

namespace smtroid::report {

/// `result` is as `--format json` gives it, with the number `firstSphere` and perhaps a route
/// `approach` to where it is blocked. `start` has the levels that its routes start with, or is
/// null.
void addEvidence(Entry& entry, const Json& result, const Json& start, RouteReader& reader);

}  // namespace smtroid::report
