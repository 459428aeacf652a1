// Going out of a room and straight back in by the same door, which is how a farm resets it.
#pragma once

#include <vector>

#include "region/metroid/model/data.h"
#include "region/model/world.h"

namespace smtroid::metroid {

class Lowering;

struct RoundTrip {
  std::size_t door = 0;
  RequirementId requirement = kFree;
  std::vector<StratName> strats{};
};

/// Each starts at the door and ends there, or at the node `farm` of the same room. Doors are
/// crossed normally: by the implicit strats if there are any, and else by each entrance strat and
/// then the fewest strats that lead on.
std::vector<RoundTrip> roundTripsBy(Lowering& lowering, NodeRef door, std::size_t farm);

}  // namespace smtroid::metroid
