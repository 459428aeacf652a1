// Blue speed, shinecharges, shinesparks, and the flash and blue suits that come of them.
#pragma once

#include <functional>

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId lowerRun(Lowering& lowering, const need::Run& run, const Site& site);
RequirementId lowerShinespark(Lowering& lowering, int frames, int excessFrames);
RequirementId lowerSuit(Lowering& lowering, need::Suit suit);

RequirementId loseFlashSuit(Lowering& lowering);
RequirementId loseBlueSuit(Lowering& lowering);
/// A strat carries only the suits that it has been checked for.
RequirementId loseUncheckedSuits(Lowering& lowering, const Strat& strat);
/// What `withTiles` makes of the shortest runway on which the player gets blue speed. That is
/// longer in heat, unless a suit stops the heat.
RequirementId byShortCharge(Lowering& lowering, bool heated,
                            const std::function<RequirementId(double)>& withTiles);
/// The Speed Booster, for its speed alone.
RequirementId boosterRunsFast(Lowering& lowering);
/// Blue speed and a shinecharge, once the runway is known to be long enough.
RequirementId blueSpeed(Lowering& lowering);
RequirementId shinecharge(Lowering& lowering);
/// Starts the timer at `frames`, less the player's leniency.
RequirementId startChargeTimer(Lowering& lowering, int frames = kChargeFrames);
RequirementId spendChargeFrames(Lowering& lowering, int frames);

/// Whether a runway is long enough, forgiving the rounding of its length.
inline bool reaches(double length, double tiles) { return length >= tiles - 1e-6; }

}  // namespace smtroid::metroid
