#include "region/metroid/lower/move_lowering.h"

#include <algorithm>

#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/exits.h"
#include "region/metroid/lower/farms.h"
#include "region/metroid/lower/room_states.h"
#include "region/metroid/lower/speed.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

using Role = Move::Role;

bool reliesOnDoor(const Strat& strat, std::size_t node) {
  bool found = false;
  forEachNeed(strat.need, [&](const Need& need) {
    const auto* door = std::get_if<need::DoorUnlocked>(&need.value);
    found = found || (door != nullptr && door->node == node);
  });
  return found;
}

enum class Timing { Before, After };

/// What the variant pays to open doors: before the strat for those that it relies on, else after.
RequirementId openingCost(Lowering& lowering, const Strat& strat, const Variant& variant,
                          const Site& site, Timing timing) {
  Site closed = site;
  closed.opening = {};
  std::vector<RequirementId> costs;
  const std::size_t nodes =
      site.opening.empty() ? 0 : lowering.data().rooms[*site.room]->nodes.size();
  for (std::size_t node = 0; node < nodes; ++node) {
    if (reliesOnDoor(strat, node) != (timing == Timing::Before)) continue;
    const NodeIds& ids = lowering.layout()[{*site.room, node}];
    if (std::ranges::count(site.opening, ids.door) > 0) {
      costs.push_back(openColor(lowering, node, strat.unlocksDoors, closed));
    }
    for (const Unlocking& unlocking : variant.unlockings) {
      if (unlocking.node != node) continue;
      costs.push_back(openLockInPassing(lowering, unlocking, strat.unlocksDoors, closed));
    }
  }
  return lowering.all(costs);
}

RequirementId precondition(Lowering& lowering, const Move& move, const Site& site) {
  switch (move.role) {
    case Role::Interact:
    case Role::Take:
    case Role::Touch: return canInteract(lowering, move.strat->from, site);
    case Role::Unlock: return lockIsActive(lowering, move.strat->from, move.subject, site);
    case Role::Travel:
    case Role::RegainMobility:
    case Role::View: break;
  }
  return kFree;
}

RequirementId passingTheDoor(Lowering& lowering, const Strat& strat, const Site& site) {
  if (!leaves(strat)) return kFree;
  const Node& node = lowering.data().node({*site.room, strat.to});
  if (node.color == DoorColor::Wall) return kNever;
  if (strat.exit && strat.exit->kind == Exit::Kind::Unknown) return lowering.add(Unmodelled{});
  RequirementId charge = kFree;
  if (strat.exit && strat.exit->kind == Exit::Kind::Shinecharged) {
    const std::optional<int> frames = strat.exit->framesRemaining;
    charge = lowering.all(
        {frames ? startChargeTimer(lowering, *frames) : kFree, spendChargeFrames(lowering, 0)});
  }
  if (strat.bypass == Strat::Bypass::No) {
    return lowering.all({canInteract(lowering, strat.to, site), charge});
  }
  return lowering.all(
      {when(strat.bypass == Strat::Bypass::WithTech, lowering.tech("canSkipDoorLock")),
       lowering.lower(node.interaction, site), charge});
}

RequirementId ownRequirement(Lowering& lowering, const Strat& strat, Site site) {
  site.farming = !strat.farmDrops.empty();
  const RequirementId own = lowering.lower(strat.need, site);
  return site.farming ? lowerFarm(lowering, own, strat.farmDrops, site) : own;
}

/// The data does not say how the strat's cost divides around a farm, so each part pays all of it.
RequirementId travel(Lowering& lowering, const Move& move, const Site& site) {
  const RequirementId own = ownRequirement(lowering, *move.strat, site);
  if (move.midwayFarm == nullptr) return own;
  return lowering.all({own, ownRequirement(lowering, *move.midwayFarm, site),
                       loseUncheckedSuits(lowering, *move.midwayFarm), own});
}

/// Picking up a node's item, using its utility and going through its door all give its `yields`.
bool interactsWithItsEnd(const Move& move) {
  return move.role == Role::Take || move.role == Role::Interact ||
         (leaves(*move.strat) && move.strat->bypass == Strat::Bypass::No);
}

std::vector<StratName> includedIn(const Data& data, std::size_t room, const Move& move,
                                  const Variant& variant) {
  std::vector<StratName> strats;
  if (move.midwayFarm != nullptr) strats.push_back(nameOf(data, room, *move.midwayFarm));
  for (const Unlocking& unlocking : variant.unlockings) {
    strats.push_back(nameOf(data, room, *unlocking.strat));
  }
  for (const RoundTrip& trip : variant.roundTrips) append(strats, trip.strats);
  return strats;
}

void addUseBy(const Need& root, SiteUse& use) {
  forEachNeed(root, [&](const Need& need) {
    if (const auto* test = std::get_if<need::Obstacles>(&need.value)) use.obstacles |= test->mask;
    const auto* reset = std::get_if<need::ResetRoom>(&need.value);
    if (reset != nullptr) use.resets |= std::uint64_t{1} << reset->index;
  });
}

}  // namespace

Step stepOf(const Lowering& lowering, std::size_t room, const Move& move, const Variant& variant) {
  const Strat& strat = *move.strat;
  const std::vector<Node>& nodes = lowering.data().rooms[room]->nodes;
  const auto ids = [&](std::size_t node) -> const NodeIds& {
    return lowering.layout()[{room, node}];
  };
  Step step{idAt<RoomId>(room), nodes[strat.from].id, nodes[strat.to].id, strat.name,
            strat.implicit};
  step.stratId = strat.id;
  step.pointer = strat.pointer;
  step.unbounded = strat.unknown;
  step.estimate = strat.estimate;
  if (move.role == Role::Take || move.role == Role::Touch || move.role == Role::View) {
    step.kind = move.role == Role::Take    ? Step::Kind::Take
                : move.role == Role::Touch ? Step::Kind::Touch
                                           : Step::Kind::View;
    step.location = ids(move.role == Role::View ? move.subject : strat.from).location;
  }

  step.sets = variant.opening;
  if (move.role == Role::Unlock) step.sets.push_back(ids(strat.from).locks[move.subject]);
  for (std::size_t node = 0; node < nodes.size() && !step.sets.empty(); ++node) {
    for (std::size_t lock = 0; lock < nodes[node].locks.size(); ++lock) {
      if (std::ranges::count(step.sets, ids(node).locks[lock]) > 0)
        append(step.sets, nodes[node].locks[lock].yields);
    }
  }
  const auto addEffects = [&](const Strat& done) {
    append(step.sets, done.setsFlags);
    for (const std::size_t node : done.collects) step.collects.push_back(ids(node).location);
  };
  addEffects(strat);
  for (const Unlocking& unlocking : variant.unlockings) addEffects(*unlocking.strat);
  step.includes = includedIn(lowering.data(), room, move, variant);
  if (interactsWithItsEnd(move)) append(step.sets, nodes[strat.to].yields);
  return step;
}

RequirementId lowerMove(Lowering& lowering, const Move& move, const Variant& variant, Site site) {
  const Strat& strat = *move.strat;
  if (strat.unknown) return lowering.add(Unmodelled{});
  if (move.onlyInHeat != Choice::Any && (move.onlyInHeat == Choice::Yes) != site.heated) {
    return kNever;
  }
  site.opening = variant.opening;
  site.roundTrips = variant.roundTrips;
  if (!variant.roundTrips.empty()) {
    site.obstacles = 0;
    site.heated = isHeated(*lowering.data().rooms[*site.room], variant.roundTrips.back().door);
  }
  // A route may end with such a strat, before the crossing has asked for anything.
  const bool achieves = strat.from != strat.to || !variant.opening.empty() ||
                        !strat.setsFlags.empty() || !strat.collects.empty();
  return lowering.all({precondition(lowering, move, site),
                       openingCost(lowering, strat, variant, site, Timing::Before),
                       travel(lowering, move, site),
                       openingCost(lowering, strat, variant, site, Timing::After),
                       passingTheDoor(lowering, strat, site),
                       achieves ? impliedByExit(lowering, strat, site) : kFree,
                       loseUncheckedSuits(lowering, strat)});
}

SiteUse siteUseOf(const Room& room) {
  SiteUse use;
  for (const Node& node : room.nodes) {
    addUseBy(node.interaction, use);
    for (const Lock& lock : node.locks) addUseBy(lock.condition, use);
  }
  for (const EnemyGroup& group : room.enemies) addUseBy(group.dropRequires, use);
  return use;
}

SiteUse siteUseOf(const Room& room, const Move& move, SiteUse ofEveryMove) {
  SiteUse use = ofEveryMove;
  if (room.obstacles.empty() && room.resets.empty()) return use;
  if (move.midwayFarm != nullptr) addUseBy(move.midwayFarm->need, use);
  const bool farms = !move.strat->farmDrops.empty();
  if (farms) addUseBy(move.strat->need, use);
  use.resets = ofEveryMove.resets;  // A farm resets the room itself.
  if (!farms) addUseBy(move.strat->need, use);
  if (move.strat->entrance) {
    for (const SidePlatform& platform : move.strat->entrance->platforms)
      addUseBy(platform.need, use);
  }
  for (const DoorUnlock& entry : move.strat->unlocksDoors) {
    addUseBy(entry.need, use);
    if (std::ranges::count(entry.types, DoorUnlock::Type::Gray) == 0) continue;
    for (const Lock& lock : room.nodes[entry.node].locks) {
      for (const Strat& strat : lock.unlockStrats) addUseBy(strat.need, use);
    }
  }
  return use;
}

}  // namespace smtroid::metroid
