#include "region/metroid/lower/doors.h"

#include <algorithm>

#include "region/metroid/lower/speed.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

using Type = DoorUnlock::Type;

/// What opening a door of the colour in that way takes, besides the entry's own requirements.
/// No manual covers beam doors: a charged shot counts as slow as five Missiles, and any other as
/// quick as a Super.
RequirementId standardCost(Lowering& lowering, DoorColor color, Type type) {
  const auto by = [&](Type wanted, RequirementId cost) { return type == wanted ? cost : kNever; };
  const RequirementId super = spendAmmo(lowering, kSupers, 1);
  switch (color) {
    case DoorColor::Red:
      if (lowering.mechanics().oneMissileRedDoors) {
        return by(Type::Missiles, spendAmmo(lowering, kMissiles, 1));
      }
      return lowering.any(
          {by(Type::Missiles, spendAmmo(lowering, kMissiles, 5)), by(Type::Super, super)});
    case DoorColor::Green: return by(Type::Super, super);
    case DoorColor::Yellow:
      return by(Type::PowerBomb,
                lowering.helper(
                    "h_usePowerBomb",
                    lowering.all({lowering.item("Morph"), spendAmmo(lowering, kPowerBombs, 1)})));
    case DoorColor::Eye:
      return lowering.any({by(Type::GadoraMissiles, spendAmmo(lowering, kMissiles, 3)),
                           by(Type::GadoraSuper, super)});
    case DoorColor::Charge: return by(Type::Missiles, lowering.item("Charge"));
    case DoorColor::Ice: return by(Type::Super, lowering.item("Ice"));
    case DoorColor::Wave: return by(Type::Super, lowering.item("Wave"));
    case DoorColor::Spazer: return by(Type::Super, lowering.item("Spazer"));
    case DoorColor::Plasma: return by(Type::Super, lowering.item("Plasma"));
    case DoorColor::Blue:
    case DoorColor::Wall: break;
  }
  return kNever;
}

bool takesABeam(DoorColor color) {
  return color >= DoorColor::Charge && color <= DoorColor::Plasma;
}

}  // namespace

RequirementId lockIsActive(Lowering& lowering, std::size_t node, std::size_t lock,
                           const Site& site) {
  const NodeRef ref{*site.room, node};
  return lowering.all({lowering.add(HasFact{lowering.layout()[ref].locks[lock], Sense::Fails}),
                       lowering.lower(lowering.data().node(ref).locks[lock].condition, site)});
}

RequirementId isUnlocked(Lowering& lowering, std::size_t node, const Site& site) {
  const NodeIds& ids = lowering.layout()[{*site.room, node}];
  std::vector<RequirementId> parts;
  if (ids.door != kNo<FactId> && std::ranges::count(site.opening, ids.door) == 0) {
    parts.push_back(lowering.add(HasFact{ids.door}));
  }
  for (std::size_t lock = 0; lock < ids.locks.size(); ++lock) {
    if (std::ranges::count(site.opening, ids.locks[lock]) > 0) continue;
    parts.push_back(lowering.pool().negate(lockIsActive(lowering, node, lock, site)));
  }
  const RequirementId opened = lowering.all(parts);
  if (opened == kFree || !lowering.data().node({*site.room, node}).canLeave()) return opened;
  return lowering.any({opened, lowering.lower(lowering.mechanics().doorsOpen, {})});
}

RequirementId canInteract(Lowering& lowering, std::size_t node, const Site& site) {
  return lowering.all({isUnlocked(lowering, node, site),
                       lowering.lower(lowering.data().node({*site.room, node}).interaction, site)});
}

RequirementId openColor(Lowering& lowering, std::size_t node,
                        const std::vector<DoorUnlock>& entries, const Site& site) {
  const DoorColor color = lowering.data().node({*site.room, node}).color;
  std::vector<RequirementId> ways;
  for (const DoorUnlock& entry : entries) {
    if (entry.node != node) continue;
    for (const Type type : entry.types) {
      const RequirementId standard = standardCost(lowering, color, type);
      // An entry without the implicit cost opens the door with ammo that the strat uses anyway.
      if (standard == kNever || (takesABeam(color) && !entry.implicitCost)) continue;
      ways.push_back(
          lowering.all({lowering.lower(entry.need, site), when(entry.implicitCost, standard)}));
    }
  }
  return lowering.any(ways);
}

RequirementId openLockInPassing(Lowering& lowering, const Unlocking& unlocking,
                                const std::vector<DoorUnlock>& entries, const Site& site) {
  std::vector<RequirementId> permitted;
  for (const DoorUnlock& entry : entries) {
    if (entry.node == unlocking.node && std::ranges::count(entry.types, Type::Gray) > 0) {
      permitted.push_back(lowering.lower(entry.need, site));
    }
  }
  return lowering.all({lockIsActive(lowering, unlocking.node, unlocking.lock, site),
                       lowering.any(permitted), lowering.lower(unlocking.strat->need, site),
                       loseUncheckedSuits(lowering, *unlocking.strat)});
}

}  // namespace smtroid::metroid
