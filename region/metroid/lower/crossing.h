// One way of leaving a room, set against one way of entering the next.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

/// Setting up a bomb boost or a door-stuck entry, in the room before.
inline constexpr double kSetupFrames = 100;

/// All that an entrance can depend on about the room before.
struct Departure {
  Exit exit;
  bool heated = false;
  Physics physics = Physics::Air;
  /// The strat starts at the door, so a runway is run in both directions.
  bool fromDoor = false;
  bool throughToilet = false;
  /// Samus has come in immobile in G-mode, and a strat has since freed her.
  bool regainedMobility = false;

  bool operator==(const Departure&) const = default;
};

struct Crossing {
  Lowering& lowering;
  const Departure& departure;
  const Entrance& entrance;
  /// The node entered, in the site's room, which is fresh.
  std::size_t door;
  const Site& site;
};

/// What the manual implies for the pair, to be met between the two strats; kNever if they do not
/// match.
RequirementId lowerCrossing(const Crossing& crossing);

/// Coming in immobile in direct G-mode, up to the strat that regains mobility.
RequirementId lowerImmobileEntry(Lowering& lowering, const Departure& departure, const Site& site);

/// The entrances that depend on running. kNever for any other pair.
RequirementId lowerRunningCrossing(const Crossing& crossing);
/// The entrances that depend on blue speed or a shinecharge. kNever for any other pair.
RequirementId lowerBlueCrossing(const Crossing& crossing);

/// What R-mode and direct G-mode both take, besides their tech and the reserves.
RequirementId reserveTriggerSetup(Lowering& l);
/// The tech to carry a shinecharge through a door, where the data implies it.
RequirementId chargeMovement(Lowering& l);
/// What running on the runway before the door takes in its physics.
RequirementId traction(const Crossing& crossing);
/// Heat frames, if the room before is heated.
RequirementId heatBefore(const Crossing& crossing, double frames);
/// "yes" needs the Speed Booster, and "no" the tech to turn it off.
RequirementId boosterSetting(Lowering& lowering, Choice speedBooster);
/// The two agree, or one of them is "any".
bool compatible(std::string_view first, std::string_view second);

}  // namespace smtroid::metroid
