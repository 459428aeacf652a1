#include "region/metroid/lower/moves.h"

#include <fmt/core.h>

#include <algorithm>

namespace smtroid::metroid {
namespace {

using Role = Move::Role;

Need heat(int frames) {
  return {need::Hazard{need::Hazard::Kind::Heat, need::Hazard::Manner::Usual, {frames}}};
}

Entrance entranceOf(Entrance::Kind kind) {
  Entrance entrance;
  entrance.kind = kind;
  return entrance;
}

}  // namespace

RoomMoves::RoomMoves(const Lowering& lowering, std::size_t room, const std::vector<bool>& arrivals)
    : room_(*lowering.data().rooms[room]), conventions_(lowering.conventions()) {
  for (std::size_t index = 0; index < room_.nodes.size(); ++index) {
    addInteractions(index);
    addExits(index);
    if (arrivals[index]) addEntrances(index);
  }
  for (const Strat& strat : room_.strats) {
    moves_.push_back({&strat, strat.regainsMobility ? Role::RegainMobility : Role::Travel});
  }
  for (const EnemyGroup& group : room_.enemies) addFarms(group);
}

Strat& RoomMoves::imply(std::string name, std::size_t node, Role role, Choice onlyInHeat) {
  Strat& strat = implied_.emplace_back();
  strat.name = std::move(name);
  strat.implicit = strat.keepsFlashSuit = strat.keepsBlueSuit = true;
  strat.from = strat.to = node;
  moves_.push_back({&strat, role, 0, onlyInHeat});
  return strat;
}

Strat& RoomMoves::implyEntrance(std::string name, std::size_t node, Entrance entrance,
                                Choice onlyInHeat) {
  Strat& strat = imply(std::move(name), node, Role::Travel, onlyInHeat);
  strat.entrance = std::make_shared<Entrance>(std::move(entrance));
  strat.to = room_.nodes[node].spawnAt.value_or(node);
  return strat;
}

void RoomMoves::addInteractions(std::size_t index) {
  const Node& node = room_.nodes[index];
  if (node.type == Node::Type::Item) {
    imply("Collect Item", index, Role::Take).collects = {index};
    imply("Reach Item", index, Role::Touch);
  }
  if (!node.yields.empty()) imply("Trigger Event", index, Role::Interact);
  if (!node.refills.empty()) {
    need::All refills;
    for (const Supply supply : node.refills) {
      refills.parts.push_back({need::Supplies{need::Supplies::Op::Refill, supply, {kMaxLevel}}});
    }
    imply("Use Station", index, Role::Interact).need = {std::move(refills)};
  }
  for (std::size_t lock = 0; lock < node.locks.size(); ++lock) {
    for (const Strat& strat : node.locks[lock].unlockStrats) {
      moves_.push_back({&strat, Role::Unlock, lock});
    }
  }
  for (const Node::View& view : node.views) {
    for (const Strat& strat : view.strats) moves_.push_back({&strat, Role::View, view.node});
  }
  if (node.unknown || room_.unknown) imply("Something Not Modelled", index).unknown = true;
}

void RoomMoves::addExits(std::size_t index) {
  const Node& node = room_.nodes[index];
  if (!node.canLeave()) return;
  if (node.implicit.leaveNormally) {
    Strat& strat = imply(std::string(kLeaveNormally), index);
    strat.exit = std::make_shared<Exit>();
    strat.keepsBlueSuit = node.subType != "sandpit";
  }
  if (node.implicit.doorUnlocks && node.color != DoorColor::Blue) addDoorUnlock(index);
}

void RoomMoves::addDoorUnlock(std::size_t index) {
  using Type = DoorUnlock::Type;
  imply("Unlock Door", index, Role::Travel, Choice::No).unlocksDoors = {
      {index,
       {Type::Missiles, Type::Super, Type::PowerBomb, Type::GadoraMissiles, Type::GadoraSuper}}};
  imply("Unlock Door", index, Role::Travel, Choice::Yes).unlocksDoors = {
      {index, {Type::Missiles}, heat(50)},
      {index, {Type::Super}},
      {index, {Type::PowerBomb}, heat(110)},
      {index, {Type::GadoraMissiles}, heat(300)},
      {index, {Type::GadoraSuper}, heat(100)}};
}

void RoomMoves::addEntrances(std::size_t index) {
  const Node& node = room_.nodes[index];
  if (node.unknown || room_.unknown) {
    implyEntrance("Something Not Modelled", index, entranceOf(Entrance::Kind::Unknown)).unknown =
        true;
  }
  if (node.implicit.comeInNormally) {
    Entrance normally;
    normally.throughToilet = Choice::Any;
    implyEntrance(std::string(kComeInNormally), index, normally);
  }
  if (node.type != Node::Type::Door) return;
  if (node.implicit.comeInWithMockball && !node.isVertical() && conventions_.implicitMockballs) {
    Entrance rolling = entranceOf(Entrance::Kind::Mockball);
    rolling.adjacentMinTiles = 0;
    rolling.remoteAndLandingMinTiles = {{0, 0}};
    implyEntrance("Come In With Mockball", index, rolling, Choice::No);
    implyEntrance("Come In With Mockball", index, rolling, Choice::Yes).need = heat(10);
  }
  if (node.implicit.comeInWithGrappleJump && node.orientation == Orientation::Down) {
    implyEntrance("Come In With Grapple Jump", index, entranceOf(Entrance::Kind::GrappleJump));
  }
  addGModeReturns(index);
}

void RoomMoves::addGModeReturns(std::size_t index) {
  const Node& node = room_.nodes[index];
  for (const bool morphed : {false, true}) {
    const Choice setting = morphed ? node.implicit.carryGModeMorph : node.implicit.carryGMode;
    const bool outOfReach =
        node.orientation == Orientation::Up && (morphed || !conventions_.gModeReturnsUpward);
    if (setting == Choice::No || (setting == Choice::Any && outOfReach)) continue;
    Entrance entrance = entranceOf(Entrance::Kind::GMode);
    entrance.variant = "direct";
    entrance.morphed = morphed;
    Exit exit;
    exit.kind = Exit::Kind::GMode;
    exit.morphed = morphed;
    Strat& strat = implyEntrance(
        morphed ? "Carry G-Mode Morph Back Through" : "Carry G-Mode Back Through", index, entrance);
    strat.to = index;
    strat.exit = std::make_shared<Exit>(exit);
    // In direct G-mode the door does not close behind Samus, whatever its colour.
    strat.bypass = Strat::Bypass::Free;
  }
}

void RoomMoves::addFarms(const EnemyGroup& group) {
  for (const EnemyGroup::FarmCycle& cycle : group.farmCycles) {
    Strat farm;
    farm.name = fmt::format("Farm {}: {}", group.name, cycle.name);
    farm.implicit = true;
    farm.pointer = cycle.pointer;
    farm.need = {need::All{{group.present, cycle.need, {need::CycleFrames{cycle.frames}}}}};
    farm.farmDrops = {{group.enemy, group.quantity}};
    if (group.between) {
      addFarmOnTheWay(implied_.emplace_back(std::move(farm)), group.nodes);
      continue;
    }
    for (const std::size_t node : group.nodes) {
      farm.from = farm.to = node;
      moves_.push_back({&implied_.emplace_back(farm)});
    }
  }
}

void RoomMoves::addFarmOnTheWay(const Strat& farm, const std::vector<std::size_t>& ends) {
  for (const Strat& strat : room_.strats) {
    const bool joins = strat.from != strat.to && std::ranges::count(ends, strat.from) > 0 &&
                       std::ranges::count(ends, strat.to) > 0;
    // Stopping to farm would lose what such a strat carries.
    const bool carries = strat.entrance || strat.exit || strat.startsCharged || strat.endsCharged;
    if (joins && !carries) moves_.push_back({&strat, Role::Travel, 0, Choice::Any, &farm});
  }
}

}  // namespace smtroid::metroid
