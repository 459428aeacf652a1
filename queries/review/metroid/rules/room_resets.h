// What `free-refill` and `stale-obstacle` both ask of a strat that resets its room.
#pragma once

#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {

bool isRefill(const Need& need);
bool refills(const Strat& strat);
Need withResets(const Need& root, const Need& instead);

/// Reports the obstacles that can be cleared before the move resets the room, and are still cleared
/// after it. That is a `free-refill` if the strat refills, and else a `stale-obstacle`.
void checkReset(RoomTrial& trial, const Move& move, RoomReport& report);

}  // namespace smtroid::metroid
