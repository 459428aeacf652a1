#include "region/metroid/lower/speed.h"

#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

/// A shinespark stops when energy is down to this.
constexpr int kSparkFloor = 29;
/// A longer spark on 99 energy needs two refills, as canManageReserves notes.
constexpr int kLongestSparkOnOneRefill = 120;

RequirementId setChargeTimer(Lowering& lowering, int frames) {
  const int level = std::max(0, frames + 1);
  return lowering.all(
      {lowering.add(Refill{kChargeTimer, level}), lowering.add(Cap{kChargeTimer, level})});
}

// A rule set may split the Speed Booster's powers among several items, by defining these helpers.
RequirementId boosterTurnsBlue(Lowering& lowering) {
  return lowering.helper("h_boosterTurnsBlue", lowering.item("SpeedBooster"));
}

RequirementId boosterShinecharges(Lowering& lowering) {
  return lowering.helper("h_boosterShinecharges", kFree);
}

RequirementId sparkEnergy(Lowering& lowering, int frames) {
  if (frames == 0) return kFree;
  const RequirementId unaided = lowering.add(Spend{kEnergy, frames, kSparkFloor});
  const RequirementId enoughRefills =
      when(frames > kLongestSparkOnOneRefill,
           lowering.any({lowering.add(HasCapacity{kEnergy, 100}), lowering.tech("canPauseAbuse")}));
  const RequirementId refillingMeanwhile = lowering.all(
      {lowering.add(HasCapacity{kReserves, 1}), lowering.add(HasCapacity{kEnergy, kSparkFloor}),
       lowering.tech("canManageReserves"), enoughRefills,
       lowering.add(Spend{kEnergy, frames, kSparkFloor, kReserves})});
  return lowering.any(
      {unaided, refillingMeanwhile, lowering.all({emptyReservesIntoEnergy(lowering), unaided})});
}

RequirementId suitEffect(Lowering& lowering, need::Suit suit) {
  switch (suit) {
    case need::Suit::GainFlash: return lowering.add(Refill{kFlashSuit, 1});
    case need::Suit::NoFlash: return loseFlashSuit(lowering);
    case need::Suit::UseFlash:
      // A flash suit has no timer to run out, so no leniency comes off it.
      return lowering.all({lowering.bareTech("canCarryFlashSuit"),
                           lowering.add(Spend{kFlashSuit, 1}), loseBlueSuit(lowering),
                           setChargeTimer(lowering, kChargeFrames)});
    case need::Suit::GainBlue:
      return lowering.all({boosterTurnsBlue(lowering), lowering.add(Refill{kBlueSuit, 1})});
    case need::Suit::HaveBlue:
      return lowering.all(
          {lowering.bareTech("canCarryBlueSuit"), lowering.add(AtLeast{kBlueSuit, 1})});
    case need::Suit::BlueShinecharge:
      return lowering.all({lowering.bareTech("canCarryBlueSuit"), boosterShinecharges(lowering),
                           lowering.add(Spend{kBlueSuit, 1}), loseFlashSuit(lowering),
                           startChargeTimer(lowering)});
    case need::Suit::NoBlue: break;
  }
  return loseBlueSuit(lowering);
}

}  // namespace

RequirementId loseFlashSuit(Lowering& lowering) { return lowering.add(Cap{kFlashSuit, 0}); }
RequirementId loseBlueSuit(Lowering& lowering) { return lowering.add(Cap{kBlueSuit, 0}); }

RequirementId loseUncheckedSuits(Lowering& lowering, const Strat& strat) {
  if (strat.keepsFlashSuit && strat.keepsBlueSuit) return kFree;
  return lowering.all({when(!strat.keepsFlashSuit, loseFlashSuit(lowering)),
                       when(!strat.keepsBlueSuit, loseBlueSuit(lowering))});
}

RequirementId byShortCharge(Lowering& lowering, bool heated,
                            const std::function<RequirementId(double)>& withTiles) {
  const RequirementId cool = withTiles(lowering.skill().shinechargeTiles);
  if (!heated) return cool;
  const RequirementId hot = withTiles(lowering.skill().heatedShinechargeTiles);
  if (hot == cool) return cool;
  const RequirementId protectedFromHeat = heatProof(lowering);
  return lowering.any({hot, lowering.all({protectedFromHeat, cool})});
}

RequirementId boosterRunsFast(Lowering& lowering) {
  return lowering.helper("h_boosterRunsFast", lowering.item("SpeedBooster"));
}

RequirementId blueSpeed(Lowering& lowering) {
  return lowering.once(Lowering::Cost::BlueSpeed, {}, [&] {
    return lowering.all(
        {boosterTurnsBlue(lowering), lowering.tech("canDash"), loseBlueSuit(lowering)});
  });
}

RequirementId shinecharge(Lowering& lowering) {
  return lowering.once(Lowering::Cost::Shinecharge, {}, [&] {
    return lowering.all({blueSpeed(lowering), boosterShinecharges(lowering),
                         loseFlashSuit(lowering), startChargeTimer(lowering)});
  });
}

RequirementId startChargeTimer(Lowering& lowering, int frames) {
  return setChargeTimer(lowering, frames - lowering.skill().shinechargeLeniencyFrames);
}

RequirementId spendChargeFrames(Lowering& lowering, int frames) {
  return lowering.add(Spend{kChargeTimer, frames, 1});
}

RequirementId lowerRun(Lowering& lowering, const need::Run& run, const Site& site) {
  const double length = run.runway.stutterLength();
  if (run.kind == need::Run::Kind::SpeedBall) {
    return lowering.all({onlyIf(reaches(length, lowering.skill().speedballTiles)),
                         blueSpeed(lowering), lowering.tech("canSpeedball")});
  }
  return lowering.all(
      {byShortCharge(lowering, site.heated,
                     [&](double tiles) { return onlyIf(reaches(length, tiles)); }),
       run.kind == need::Run::Kind::Shinecharge ? shinecharge(lowering) : blueSpeed(lowering)});
}

RequirementId lowerShinespark(Lowering& lowering, int frames, int excessFrames) {
  const int excess = std::min(frames, excessFrames);
  const std::array<std::size_t, 3> numbers = {static_cast<std::size_t>(frames),
                                              static_cast<std::size_t>(excess)};
  return lowering.once(Lowering::Cost::Shinespark, numbers, [&] {
    const RequirementId cost =
        lowering.all({sparkEnergy(lowering, frames - excess),
                      when(excess > 0, lowering.add(Drain{kEnergy, excess, kSparkFloor}))});
    const RequirementId costless =
        lowering.pool().negate(lowering.helper("h_ShinesparksCostEnergy", kFree));
    return lowering.all({lowering.tech("canShinespark"), lowering.any({costless, cost})});
  });
}

RequirementId lowerSuit(Lowering& lowering, need::Suit suit) {
  return lowering.once(Lowering::Cost::Suit, {indexOf(suit)},
                       [&] { return suitEffect(lowering, suit); });
}

}  // namespace smtroid::metroid
