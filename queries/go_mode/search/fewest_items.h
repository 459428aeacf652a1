// The fewest further items of the pool with which the player would be in go mode.
//
// Z3 proposes a smallest set that nothing has ruled out. One that fails is grown into as large a
// set as still fails, and Z3 is told that the answer is not within that. This can take very long
// early in a game, so it has a budget, counted in searches to keep the answer the same on every
// machine. Past it, a small set that suffices will do.
#pragma once

#include <optional>

#include "queries/go_mode/search/cover.h"

namespace smtroid {

struct Shortfall {
  /// With these held, every placement is beaten.
  ItemCounts items;
  /// No smaller number of items would do.
  bool fewest = false;
};

/// With every copy counted.
int sizeOf(const ItemCounts& items);

/// `defeating` is a placement that defeats the player. There is no result if the whole pool would
/// not do, or if time runs out.
std::optional<Shortfall> findMissingItems(const PlayerView& view, Cover& cover,
                                          const Placement& defeating, Oracle& oracle);

}  // namespace smtroid
