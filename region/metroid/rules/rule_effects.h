// What applying a rule set yields, besides the changed data.
#pragma once

#include <map>
#include <vector>

#include "region/metroid/model/data.h"
#include "region/metroid/model/mechanics.h"
#include "region/metroid/rules/caveats.h"

namespace smtroid::metroid {

/// Doors that the data lists apart but that a shuffled map treats as one. In each pair, `from`
/// follows `to`.
struct TwinDoors {
  /// It leads where the other does.
  std::vector<Connection> exits;
  /// It has the other's colour, and opens with it.
  std::vector<Connection> locks;
};

struct RuleEffects {
  Mechanics mechanics;
  std::vector<WrittenCaveat> caveats;
  TwinDoors twins;
  /// How many of an item a seed holds, where that differs from the data's own placement.
  std::map<ItemId, int> pool;
};

}  // namespace smtroid::metroid
