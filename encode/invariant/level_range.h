// Every other obligation takes the levels to lie between 0 and their capacities. They do at the
// start, and only primitives and pickups change them, so it is enough that each of those keeps them
// there.
#pragma once

#include <vector>

#include "region/model/world.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// For each form of primitive and pickup in the world, that it takes a level out of range. Its
/// numbers are variables, each between the least and the greatest that the world has in that place.
std::vector<TermId> waysOutOfRange(const World& world, Terms& terms);

}  // namespace smtroid
