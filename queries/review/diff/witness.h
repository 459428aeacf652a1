// A player for whom a challenge is won, as a finding shows them.
#pragma once

#include "queries/review/diff/link_change.h"

namespace smtroid::audit {

/// Fills in all but the direction of the change.
Witness witnessOf(const World& world, const Challenge& challenge, const Player& player);

}  // namespace smtroid::audit
