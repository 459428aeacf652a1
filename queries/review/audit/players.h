// Concrete players. The interpreter settles most questions about a room with a few of these, which
// leaves to Z3 only what needs a proof.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "region/model/progress.h"

namespace smtroid::audit {

struct Player {
  Progress progress;
  Levels levels;
};

/// The requirements, and all that they are built from.
IdSet<RequirementId> partsOf(const RequirementPool& pool, std::vector<RequirementId> open);

/// What some requirements test.
struct Mentions {
  Mentions(const World& world, std::span<const RequirementId> requirements);

  /// With every item that raises a capacity, and without those that everyone has.
  std::vector<ItemId> items;
  std::vector<FactId> facts;
  /// The facts that are tested for being false.
  IdSet<FactId> denied;
  bool unmodelled = false;
};

/// The items that every way through the requirement tests for.
IdSet<ItemId> necessaryItems(const World& world, RequirementId requirement);

/// Moving what one has from a reserve into the pool that it backs is no gain, so that pool counts
/// together with its reserve.
std::vector<ResourceId> countedWith(const World& world, ResourceId resource);
/// The most of the item that anyone is taken to have.
int mostOf(const Item& item);
/// Every level at its capacity, carried states and timers too.
Player playerWith(const World& world, std::span<const ItemId> items, std::span<const FactId> facts);
Player halfEmpty(const World& world, Player player);
/// Changes the capacities to match, and lowers levels to them.
void setCount(const World& world, Player& player, ItemId item, int count);
bool passes(const World& world, RequirementId requirement, const Player& player);

using PlayerTest = std::function<bool(const Player&)>;
/// Takes away the items, in order, and then facts and carried states, for as long as the test
/// holds. Pools are left full where they can be.
Player pared(const World& world, const Player& player, std::span<const ItemId> items,
             const PlayerTest& test);
/// A few unlike players who meet the requirement, most of them only just.
std::vector<Player> playersFor(const World& world, RequirementId requirement);

}  // namespace smtroid::audit
