// The search of fewest_items.h, for a monotone world. More items never do harm there and a closure
// can be searched on, so it needs no solver: it grows a failing set as far as it fails, branches on
// the items that would each end that, and keeps the smallest set that suffices.
#pragma once

#include "queries/go_mode/search/fewest_items.h"

namespace smtroid {

std::optional<Shortfall> findShortfall(const PlayerView& view, Cover& cover,
                                       const Placement& defeating, Oracle& oracle);

/// Whether the placement takes more than a few further items to beat. It is a quick guess.
bool isFarFromBeaten(const PlayerView& view, const Placement& defeating);

}  // namespace smtroid
