// The ways in which one move can be made: with or without opening doors on the way, and for a farm,
// by each way of resetting its room.
#pragma once

#include <vector>

#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/moves.h"

namespace smtroid::metroid {

struct Variant {
  /// The doors and locks that it opens in passing.
  std::vector<FactId> opening{};
  /// One for each of those locks.
  std::vector<Unlocking> unlockings{};
  /// What each cycle of a farm makes. The room is left as the last one has entered it.
  std::vector<RoundTrip> roundTrips{};
};

std::vector<Variant> variantsOf(Lowering& lowering, std::size_t room, const Move& move);
/// Throws an InputError for more ways to do one strat than we lower.
void requireFewVariants(std::size_t count);

}  // namespace smtroid::metroid
