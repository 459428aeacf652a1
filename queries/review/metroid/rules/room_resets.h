// What `free-refill` and `stale-obstacle` both ask of a strat that resets its room.
#pragma once

#include <optional>
#include <string>

#include "queries/review/metroid/room_trial.h"

namespace smtroid::metroid {

bool isRefill(const Need& need);
bool refills(const Strat& strat);
Need withResets(const Need& root, const Need& instead);

struct KeptObstacles {
  /// In quotes, with commas between.
  std::string names;
  /// For the first.
  Evidence route;
};
/// Those that can be cleared before the move resets the room, and are still cleared after it.
std::optional<KeptObstacles> obstaclesKeptByAReset(RoomTrial& trial, const Move& move);

}  // namespace smtroid::metroid
