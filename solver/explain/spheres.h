// The spheres of a seed: the locations that can be checked with the items of the spheres before.
#pragma once

#include <vector>

#include "region/check/replay.h"
#include "region/model/explanation.h"
#include "region/support/deadline.h"

namespace smtroid {

/// A guide and no evidence: it is not replayed. `route` solves the problem, and shows the way
/// wherever no location has a way back. Throws Interrupted at the deadline.
Spheres findSpheres(const Problem& problem, const ReplayedRoute& route, const Deadline& deadline);

}  // namespace smtroid
