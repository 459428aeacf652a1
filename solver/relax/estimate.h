// A quick guess at the item locations that can be reached. It is no evidence of anything: it only
// says where an exact answer is worth its time.
#pragma once

#include "region/model/problem.h"
#include "region/support/deadline.h"

namespace smtroid::audit {

/// It keeps few labels at a vertex, and takes a flag for granted once it can be set at all.
IdSet<LocationId> estimateLocations(Problem start, const Deadline& deadline);

}  // namespace smtroid::audit
