// A layer that was joined from earlier ones mostly holds all that they did.
#pragma once

#include "region/model/invariant.h"

namespace smtroid {

/// Drops each layer but the first whose states all lie in one later layer.
void dropCoveredLayers(const World& world, Invariant& invariant);

}  // namespace smtroid
