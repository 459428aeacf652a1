#include "region/metroid/lower/move_lowering.h"

#include <algorithm>

#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/farms.h"
#include "region/metroid/lower/speed.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

using Role = Move::Role;

template <class Kind, class Predicate>
bool mentions(const Need& root, Predicate matches) {
  bool found = false;
  forEachNeed(root, [&](const Need& need) {
    const auto* kind = std::get_if<Kind>(&need.value);
    found = found || (kind != nullptr && matches(*kind));
  });
  return found;
}

/// The doors and locks that the strat's `unlocksDoors` could open.
std::vector<FactId> openableBy(const Lowering& lowering, std::size_t room, const Strat& strat) {
  std::vector<FactId> facts;
  const auto add = [&](FactId fact) {
    if (fact != kNo<FactId> && std::ranges::count(facts, fact) == 0) facts.push_back(fact);
  };
  for (const DoorUnlock& entry : strat.unlocksDoors) {
    const NodeIds& ids = lowering.layout()[{room, entry.node}];
    add(ids.door);
    if (std::ranges::count(entry.types, DoorUnlock::Type::Gray) > 0) {
      for (const FactId lock : ids.locks) add(lock);
    }
  }
  return facts;
}

/// What the variant pays to open doors: before the strat for those that it relies on, else after.
RequirementId openingCost(Lowering& lowering, const Strat& strat, const Site& site, bool before) {
  Site closed = site;
  closed.opening = {};
  std::vector<RequirementId> costs;
  const std::size_t nodes =
      site.opening.empty() ? 0 : lowering.data().rooms[*site.room]->nodes.size();
  for (std::size_t node = 0; node < nodes; ++node) {
    const bool reliedOn = mentions<need::DoorUnlocked>(
        strat.need, [&](const need::DoorUnlocked& door) { return door.node == node; });
    if (reliedOn != before) continue;
    const NodeIds& ids = lowering.layout()[{*site.room, node}];
    if (std::ranges::count(site.opening, ids.door) > 0) {
      costs.push_back(openColor(lowering, node, strat.unlocksDoors, closed));
    }
    for (std::size_t lock = 0; lock < ids.locks.size(); ++lock) {
      if (std::ranges::count(site.opening, ids.locks[lock]) == 0) continue;
      costs.push_back(openLockInPassing(lowering, node, lock, strat.unlocksDoors, closed));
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
  if (!site.farming) return own;
  return lowering.all({site.farmResets ? canResetForFarm(lowering, strat.need, site) : kFree,
                       lowerFarm(lowering, own, strat.farmDrops, site)});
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

}  // namespace

std::vector<Variant> variantsOf(const Lowering& lowering, std::size_t room, const Move& move) {
  constexpr std::size_t kMostOpenedAtOnce = 10;
  const Strat& strat = *move.strat;
  const std::vector<FactId> openable = openableBy(lowering, room, strat);
  if (openable.size() > kMostOpenedAtOnce) throw InputError("it unlocks more than 10 doors");

  std::vector<Variant> variants = {{}};
  const auto doubleWith = [&](const auto& change) {
    const std::size_t count = variants.size();
    for (std::size_t at = 0; at < count; ++at) {
      Variant changed = variants[at];
      change(changed);
      variants.push_back(std::move(changed));
    }
  };
  for (const FactId fact : openable) doubleWith([&](Variant& one) { one.opening.push_back(fact); });
  if (!strat.farmDrops.empty() &&
      mentions<need::ResetRoom>(strat.need, [](const auto&) { return true; })) {
    doubleWith([](Variant& one) { one.resetsRoom = true; });
  }
  // The implicit strat that unlocks a door does nothing else.
  if (strat.implicit && !openable.empty()) variants.erase(variants.begin());
  return variants;
}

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
  if (move.role == Role::Take || move.role == Role::Touch || move.role == Role::View) {
    step.kind = move.role == Role::Take    ? Step::Kind::Take
                : move.role == Role::Touch ? Step::Kind::Touch
                                           : Step::Kind::View;
    step.location = ids(move.role == Role::View ? move.subject : strat.from).location;
  }
  for (const std::size_t node : strat.collects) step.collects.push_back(ids(node).location);

  step.sets = variant.opening;
  if (move.role == Role::Unlock) step.sets.push_back(ids(strat.from).locks[move.subject]);
  for (std::size_t node = 0; node < nodes.size() && !step.sets.empty(); ++node) {
    for (std::size_t lock = 0; lock < nodes[node].locks.size(); ++lock) {
      if (std::ranges::count(step.sets, ids(node).locks[lock]) == 0) continue;
      const std::vector<FactId>& yields = nodes[node].locks[lock].yields;
      step.sets.insert(step.sets.end(), yields.begin(), yields.end());
    }
  }
  step.sets.insert(step.sets.end(), strat.setsFlags.begin(), strat.setsFlags.end());
  if (interactsWithItsEnd(move)) {
    const std::vector<FactId>& yields = nodes[strat.to].yields;
    step.sets.insert(step.sets.end(), yields.begin(), yields.end());
  }
  return step;
}

RequirementId lowerMove(Lowering& lowering, const Move& move, const Variant& variant, Site site) {
  const Strat& strat = *move.strat;
  if (strat.unknown) return lowering.add(Unmodelled{});
  if (move.onlyInHeat != Choice::Any && (move.onlyInHeat == Choice::Yes) != site.heated) {
    return kNever;
  }
  site.opening = variant.opening;
  site.farmResets = variant.resetsRoom;
  if (variant.resetsRoom) site.obstacles = 0;
  return lowering.all({precondition(lowering, move, site), openingCost(lowering, strat, site, true),
                       travel(lowering, move, site), openingCost(lowering, strat, site, false),
                       passingTheDoor(lowering, strat, site), loseUncheckedSuits(lowering, strat)});
}

SiteUse siteUseOf(const Room& room, const Move& move) {
  SiteUse use;
  if (room.obstacles.empty() && room.resets.empty()) return use;
  const auto note = [&](const Need& root, bool farming = false) {
    forEachNeed(root, [&](const Need& need) {
      if (const auto* test = std::get_if<need::Obstacles>(&need.value)) use.obstacles |= test->mask;
      const auto* reset = std::get_if<need::ResetRoom>(&need.value);
      if (reset != nullptr && !farming) use.resets |= std::uint64_t{1} << reset->index;
    });
  };
  note(move.strat->need, !move.strat->farmDrops.empty());
  if (move.midwayFarm != nullptr) note(move.midwayFarm->need, true);
  if (move.strat->entrance) {
    for (const SidePlatform& platform : move.strat->entrance->platforms) note(platform.need);
  }
  for (const DoorUnlock& entry : move.strat->unlocksDoors) {
    note(entry.need);
    if (std::ranges::count(entry.types, DoorUnlock::Type::Gray) == 0) continue;
    for (const Lock& lock : room.nodes[entry.node].locks) {
      for (const Strat& strat : lock.unlockStrats) note(strat.need);
    }
  }
  // Any move may come to depend on these, through a door or through drops.
  for (const Node& node : room.nodes) {
    note(node.interaction);
    for (const Lock& lock : node.locks) note(lock.condition);
  }
  for (const EnemyGroup& group : room.enemies) note(group.dropRequires);
  return use;
}

}  // namespace smtroid::metroid
