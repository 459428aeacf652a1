// What the JSON of `needs` and of `prove` share.
#pragma once

#include "queries/inventories/goal_boxes.h"

namespace smtroid {

/// Adds `proof`, which sums up the invariants, and says what each rules out. `routes` is the number
/// of routes that Z3 has checked for whole ranges.
void addProofs(Json& json, const std::vector<Evidence>& evidence, std::size_t routes = 0);

}  // namespace smtroid
