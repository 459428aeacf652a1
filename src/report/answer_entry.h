// The entry of a report for the answer to a query.
#pragma once

#include "src/cli/invocation.h"
#include "src/report/citations.h"

namespace smtroid::report {

/// The verdict and what was assumed.
Entry outlineOf(const Result& result, const Rendering& rendering);
/// Adds the sections, the routes and what is within reach.
void fillIn(Entry& entry, const Result& result, const Invocation& invocation, Citations& citations);

}  // namespace smtroid::report
