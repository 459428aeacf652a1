// What the wording of `needs` and of `prove` share.
#pragma once

#include "queries/inventories/space.h"
#include "src/report/draft.h"

namespace smtroid::report {

/// "Morph, Missile x2", or "nothing".
std::string describeInventory(const Draft& draft, const Inventory& inventory);
/// Adds what is varied to the assumptions.
void addVaried(Draft& draft, const Inventory& varied);

}  // namespace smtroid::report
