// A claim often has several counterexamples, so asking again may give another than the saved one.
// This tries the saved one itself.
#pragma once

#include "queries/core/decide.h"
#include "queries/inventories/space.h"
#include "queries/prove/prove.h"

namespace smtroid {

/// The inventory is {name: count}. Absent if it lies outside what is varied.
std::optional<Point> savedPoint(const Space& space, const Json& inventory);

/// Whether the question's claim is false for the inventory, which is {name: count} over what is
/// varied. Throws Interrupted if one of its goals is left undecided.
bool breaksClaim(const ProveQuestion& asked, const Json& inventory, Effort& effort);

}  // namespace smtroid
