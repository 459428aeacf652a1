#include "region/metroid/lower/layout.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/read/renames.h"

namespace smtroid::metroid {
namespace {

void addResources(const Catalog& catalog, World& world) {
  using Kind = Resource::Kind;
  world.resources.add({"energy", Kind::Pool, kStartingEnergy, 1});
  for (const char* name : {"reserves", "missiles", "supers", "powerBombs"}) {
    world.resources.add({name});
  }
  world.resources.add({"flashSuit", Kind::State, 1});
  world.resources.add({"blueSuit", Kind::State, 1});
  world.resources.add({"shinecharge", Kind::Timer, kChargeFrames + 1});
  world.totals.push_back({"totalEnergy", kEnergy, kReserves});
  for (const auto& [supply, capacity] : catalog.startingCapacities) {
    Resource& resource = world.resources[resourceOf(supply)];
    resource.baseCapacity = std::max(capacity, resource.minimum);
  }
}

Item::Pickup pickupOf(Supply supply) {
  if (supply == Supply::RegularEnergy) return Item::Pickup::Fills;
  return supply == Supply::ReserveEnergy ? Item::Pickup::Nothing : Item::Pickup::AddsAmount;
}

void addItems(const Data& data, World& world) {
  for (const Equipment& equipment : data.catalog.equipment) {
    Item item{equipment.name};
    item.implicit = equipment.implicit;
    item.aliases = playersNames(equipment.name);
    if (equipment.expands) {
      item.resource = resourceOf(*equipment.expands);
      item.amount = equipment.amount;
      item.pickup = pickupOf(*equipment.expands);
    }
    world.items.add(std::move(item));
  }
  for (const Tech& tech : data.catalog.techs) world.items.add({tech.name, Item::Kind::Tech});
  for (const auto& room : data.rooms) {
    for (const Notable& notable : room->notables) {
      world.items.add({room->name + "/" + notable.name, Item::Kind::Notable});
    }
  }
}

/// Whether a strat takes the item unasked, and something depends on its being there.
bool canBeForfeited(const Room& room, std::size_t node) {
  return std::ranges::count(room.itemsAskedAbout, node) > 0 &&
         std::ranges::any_of(room.allStrats(), [&](const Strat* strat) {
           return std::ranges::count(strat->collects, node) > 0;
         });
}

}  // namespace

StratName nameOf(const Data& data, std::size_t room, const Strat& strat) {
  return {idAt<RoomId>(room), strat.name, data.node({room, strat.from}).id,
          data.node({room, strat.to}).id, strat.id};
}

ResourceId resourceOf(Supply supply) {
  switch (supply) {
    case Supply::Missile: return kMissiles;
    case Supply::Super: return kSupers;
    case Supply::PowerBomb: return kPowerBombs;
    case Supply::ReserveEnergy: return kReserves;
    case Supply::RegularEnergy:
    case Supply::Energy: break;
  }
  return kEnergy;
}

AbilityIds::AbilityIds(const Data& data) : firstTech_(data.catalog.equipment.size()) {
  std::size_t next = firstTech_ + data.catalog.techs.size();
  for (const auto& room : data.rooms) {
    firstNotable_.push_back(next);
    next += room->notables.size();
  }
}

Layout::Layout(const Data& data, World& world) : abilities_(data) {
  addResources(data.catalog, world);
  addItems(data, world);
  for (const Flag& flag : data.catalog.flags) {
    const FactId id = world.facts.add({flag.name});
    world.facts[id].milestone = flag.name.starts_with("f_Defeated");
  }
  for (std::size_t room = 0; room < data.rooms.size(); ++room) {
    const Room& own = *data.rooms[room];
    world.rooms.add({own.id, own.name, own.area, own.file, own.obstacles, {}});
    nodes_.emplace_back();
    for (std::size_t node = 0; node < own.nodes.size(); ++node) {
      NodeIds ids = addNode(data, {room, node}, world);
      nodes_.back().push_back(std::move(ids));
    }
  }
}

NodeIds Layout::addNode(const Data& data, NodeRef ref, World& world) const {
  const Node& node = data.node(ref);
  NodeIds ids{world.places.add({idAt<RoomId>(ref.room), node.id, node.name})};
  world.places[ids.place].door = node.type == Node::Type::Door;
  if (node.type == Node::Type::Item) {
    ids.location = idAt<LocationId>(world.locations.size());
    world.locations.add({ids.place, world.facts.add({world.nameOf(ids.place), Fact::Kind::Location,
                                                     ids.location})});
    world.places[ids.place].location = ids.location;
    if (canBeForfeited(*data.rooms[ref.room], ref.node)) {
      world.locations[ids.location].forfeited =
          world.facts.add({world.nameOf(ids.place) + " forfeited", Fact::Kind::Forfeit});
    }
  }
  for (const Lock& lock : node.locks) {
    const bool permanent = lock.type == "permanent" || lock.type == "escapeFunnel";
    ids.locks.push_back(
        world.facts.add({lock.name, Fact::Kind::Lock, kNo<LocationId>, lock.type, permanent}));
  }
  if (node.color == DoorColor::Blue) return ids;

  for (const Connection& pair : data.pairedDoors) {
    const NodeRef other = pair.from == ref ? pair.to : pair.from;
    if ((pair.from == ref || pair.to == ref) && other < ref &&
        data.node(other).color == node.color) {
      ids.door = (*this)[other].door;
      return ids;
    }
  }
  ids.door = world.facts.add(
      {fmt::format("{} ({})", world.nameOf(ids.place), kDoorColorNames[indexOf(node.color)]),
       Fact::Kind::Door});
  return ids;
}

}  // namespace smtroid::metroid
