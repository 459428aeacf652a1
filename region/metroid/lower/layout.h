// Gives everything in a data set its id in a world: resources, items, facts, rooms and places.
#pragma once

#include <vector>

#include "region/metroid/model/data.h"
#include "region/model/world.h"

namespace smtroid::metroid {

inline constexpr ResourceId kEnergy = idAt<ResourceId>(0);
inline constexpr ResourceId kReserves = idAt<ResourceId>(1);
inline constexpr ResourceId kMissiles = idAt<ResourceId>(2);
inline constexpr ResourceId kSupers = idAt<ResourceId>(3);
inline constexpr ResourceId kPowerBombs = idAt<ResourceId>(4);
inline constexpr ResourceId kFlashSuit = idAt<ResourceId>(5);
inline constexpr ResourceId kBlueSuit = idAt<ResourceId>(6);
/// One more than the frames that are left of a shinecharge, so that 0 can mean "none".
inline constexpr ResourceId kChargeTimer = idAt<ResourceId>(7);
inline constexpr int kChargeFrames = 180;
/// Where the data gives no starting capacity.
inline constexpr int kStartingEnergy = 99;

/// For Supply::Energy, the regular part.
ResourceId resourceOf(Supply supply);
StratName nameOf(const Data& data, std::size_t room, const Strat& strat);

/// A world's items are the equipment, then the techs, then each room's notables.
class AbilityIds {
 public:
  explicit AbilityIds(const Data& data);
  ItemId tech(TechId tech) const { return idAt<ItemId>(firstTech_ + indexOf(tech)); }
  ItemId notable(std::size_t room, std::size_t index) const {
    return idAt<ItemId>(firstNotable_[room] + index);
  }

 private:
  std::size_t firstTech_;
  std::vector<std::size_t> firstNotable_;
};

struct NodeIds {
  PlaceId place;
  LocationId location = kNo<LocationId>;
  /// That its colour has been opened.
  FactId door = kNo<FactId>;
  std::vector<FactId> locks{};
};

class Layout {
 public:
  /// Fills in all of the world but its vertices, steps and edges.
  Layout(const Data& data, World& world);

  const NodeIds& operator[](NodeRef node) const { return nodes_[node.room][node.node]; }
  const AbilityIds& abilities() const { return abilities_; }

 private:
  NodeIds addNode(const Data& data, NodeRef ref, World& world) const;

  AbilityIds abilities_;
  std::vector<std::vector<NodeIds>> nodes_;
};

}  // namespace smtroid::metroid
