// The entry of a report for the answer to a query.
#pragma once

#include "src/report/rendering.h"
#include "src/report/report.h"

namespace smtroid::report {

/// An unknown does not show that an expectation is wrong, so it keeps its own standing.
Standing standingOf(const Result& result);
/// Only the verdict, the remarks and what was assumed.
Entry outlineOf(const Result& result, const Rendering& rendering);
Entry entryOf(const Result& result, const Rendering& rendering);

}  // namespace smtroid::report
