// Two versions of a room are compared by name, so what was only renamed is first given one name.
#pragma once

#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// Each holds one room. `before` takes the names that `after` has for the room, its nodes, locks,
/// obstacles and notables, and for techs.
void adoptNames(Data& before, const Data& after);

}  // namespace smtroid::metroid
