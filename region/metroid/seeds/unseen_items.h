// A player in mid-run knows the item pool, but only a part of the placement.
#pragma once

#include <map>

#include "region/model/progress.h"

namespace smtroid::metroid {

/// Puts what is left of the pool, once the `seen` locations have theirs, at all the others. The
/// pool is what `original` holds, with the counts in `pool` instead where it has one. Items stay
/// where `original` has them if they can; where there is no room, the most plentiful give way.
void fillUnseen(const Placement& original, const std::map<ItemId, int>& pool,
                const IdSet<LocationId>& seen, Placement& placement);

}  // namespace smtroid::metroid
