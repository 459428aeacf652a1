#include "region/metroid/lower/supplies.h"

#include "region/metroid/lower/damage.h"

namespace smtroid::metroid {
namespace {

using Op = need::Supplies::Op;

ResourceId secondPool(Supply supply) {
  return supply == Supply::Energy ? kReserves : kNo<ResourceId>;
}

/// Regular energy may first be topped up from the reserves: exactly, or without the tech all at
/// once.
RequirementId afterManualRefill(Lowering& lowering, RequirementId test, RequirementId exactTopUp) {
  return lowering.any({test, lowering.all({lowering.tech("canManageReserves"), exactTopUp, test}),
                       lowering.all({emptyReservesIntoEnergy(lowering), test})});
}

RequirementId topUpTo(Lowering& lowering, int level) {
  return lowering.all({lowering.add(HasCapacity{kEnergy, level}),
                       lowering.add(Spend{kEnergy, 0, level, kReserves})});
}

/// Which pool keeps what is the player's choice, since either can be wasted beforehand.
RequirementId reduceTotalEnergy(Lowering& lowering, int total) {
  constexpr int kMostReserves = 1000;
  std::vector<RequirementId> splits;
  splits.reserve(kMostReserves + 1);
  for (int reserves = 0; reserves < std::min(total, kMostReserves); ++reserves) {
    splits.push_back(lowering.all({when(reserves > 0, lowering.add(AtLeast{kReserves, reserves})),
                                   lowering.add(Cap{kReserves, reserves}),
                                   lowering.add(Cap{kEnergy, total - reserves})}));
  }
  splits.push_back(lowering.all(
      {onlyIf(total > 0), emptyReservesIntoEnergy(lowering), lowering.add(Cap{kEnergy, total})}));
  return lowering.any(splits);
}

/// Without the tech, reserves beyond one refill's worth are taken to overflow and be lost.
RequirementId usableReserves(Lowering& lowering) {
  return lowering.any(
      {lowering.tech("canManageReserves"), lowering.add(Cap{kReserves, 0, kEnergy})});
}

/// What it takes for that much in the reserves to count, by the same rule.
RequirementId countingOnReserves(Lowering& lowering, int amount) {
  return when(amount > 1, lowering.any({lowering.add(HasCapacity{kEnergy, amount}),
                                        lowering.tech("canManageReserves")}));
}

RequirementId available(Lowering& lowering, Supply supply, int amount) {
  const RequirementId test = lowering.add(AtLeast{resourceOf(supply), amount});
  switch (supply) {
    case Supply::RegularEnergy: return afterManualRefill(lowering, test, topUpTo(lowering, amount));
    case Supply::ReserveEnergy: return lowering.all({countingOnReserves(lowering, amount), test});
    case Supply::Energy:
      return lowering.any(
          {test, lowering.all({usableReserves(lowering),
                               lowering.add(AtLeast{kEnergy, amount, kReserves})})});
    case Supply::Missile:
    case Supply::Super:
    case Supply::PowerBomb: break;
  }
  return test;
}

RequirementId consume(Lowering& lowering, Supply supply, int amount) {
  if (supply == Supply::Energy) return spendEnergy(lowering, amount);
  if (supply != Supply::RegularEnergy) {
    return lowering.all(
        {when(supply == Supply::ReserveEnergy, countingOnReserves(lowering, amount)),
         spendAmmo(lowering, resourceOf(supply), amount)});
  }
  const int floor = 1 + lowering.skill().spareEnergy;
  return afterManualRefill(lowering, lowering.add(Spend{kEnergy, amount, floor}),
                           topUpTo(lowering, amount + floor));
}

RequirementId hasCapacity(Lowering& lowering, Supply supply, int amount) {
  // The schema has no capacity of the two pools together.
  if (supply == Supply::Energy) return lowering.add(Unmodelled{});
  return lowering.add(HasCapacity{resourceOf(supply), amount});
}

}  // namespace

RequirementId spendAmmo(Lowering& lowering, ResourceId ammo, int count) {
  return count == 0 ? kFree : lowering.add(Spend{ammo, count});
}

RequirementId spendEnergy(Lowering& lowering, int amount) {
  if (amount == 0) return kFree;
  return lowering.once(Lowering::Cost::Energy, {static_cast<std::size_t>(amount)}, [&] {
    const int floor = 1 + lowering.skill().spareEnergy;
    return lowering.all(
        {usableReserves(lowering), lowering.add(Spend{kEnergy, amount, floor, kReserves})});
  });
}

RequirementId triggerReserves(Lowering& lowering, int most) {
  return lowering.all(
      {lowering.add(AtLeast{kReserves, 1}), lowering.add(Replace{kEnergy, kReserves, most})});
}

RequirementId emptyReservesIntoEnergy(Lowering& lowering) {
  return lowering.all({lowering.add(HasCapacity{kReserves, 1}),
                       lowering.add(Transfer{kEnergy, kReserves}),
                       lowering.add(Cap{kReserves, 0})});
}

RequirementId lowerSupplies(Lowering& lowering, Op op, Supply supply, int amount) {
  const ResourceId resource = resourceOf(supply);
  const bool regular = supply == Supply::RegularEnergy;
  switch (op) {
    case Op::Consume: return consume(lowering, supply, amount);
    case Op::Drain: return lowering.add(Drain{resource, amount, resource == kEnergy ? 1 : 0});
    case Op::Refill:
      return lowering.all(
          {lowering.add(Refill{resource, amount}),
           when(supply == Supply::Energy, lowering.add(Refill{kReserves, amount, kEnergy}))});
    case Op::ReduceTo:
      if (supply == Supply::Energy) return reduceTotalEnergy(lowering, amount);
      return lowering.all({onlyIf(!regular || amount > 0), lowering.add(Cap{resource, amount})});
    case Op::Available: return available(lowering, supply, amount);
    case Op::MissingAtMost: {
      const RequirementId test = lowering.add(NearlyFull{resource, amount, secondPool(supply)});
      if (!regular) return test;
      return afterManualRefill(lowering, test, lowering.add(Transfer{kEnergy, kReserves, amount}));
    }
    case Op::CapacityAtLeast: return hasCapacity(lowering, supply, amount);
    case Op::CapacityAtMost: break;
  }
  return lowering.all({lowering.tech("canRiskPermanentLossOfAccess"),
                       lowering.pool().negate(hasCapacity(lowering, supply, amount + 1))});
}

RequirementId lowerAutoReserve(Lowering& lowering, const need::AutoReserve& trigger,
                               const Site& site) {
  using Heat = need::AutoReserve::Heat;
  const int least = std::max(1, lowering.value(trigger.least));
  const int most = lowering.value(trigger.most);
  const RequirementId ready =
      lowering.all({onlyIf(least <= most), available(lowering, Supply::ReserveEnergy, least)});
  const RequirementId cool = lowering.add(Replace{kEnergy, kReserves, most});
  if (!site.heated || trigger.heat == Heat::None) return lowering.all({ready, cool});

  // Each unit takes a frame to run in, and every four frames of heat cost one.
  const RequirementId hot = lowering.all(
      {lowering.add(Replace{kEnergy, kReserves, most, 3}), lowering.add(AtLeast{kEnergy, 1})});
  if (trigger.heat == Heat::Suitless) return lowering.all({ready, hot});
  return lowering.all({ready, lowering.any({lowering.all({heatProof(lowering), cool}),
                                            lowering.all({lowering.tech("canHeatRun"), hot})})});
}

}  // namespace smtroid::metroid
