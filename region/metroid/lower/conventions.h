// The implicit rules that the manuals changed between the format's generations. No key of a room
// shows them, so each is told by a tech that was renamed or added within days of the change. A
// catalog with none of the former names follows today's manuals.
#pragma once

#include "region/metroid/model/catalog.h"

namespace smtroid::metroid {

struct Conventions {
  explicit Conventions(const Catalog& catalog) {
    implicitMockballs = gModeReturnsUpward = impliesChargeMovement =
        !catalog.techs.find("canQuickCrumbleEscape");
    const bool beforeBlueSuits =
        catalog.techs.find("canWalljump") && !catalog.techs.find("canCarryBlueSuit");
    runwaysLeadInNormally = beforeBlueSuits;
    suitsSparkThroughDoors = doorStuckTurnsGravityOff = !beforeBlueSuits;
  }

  // Since November 2024.
  bool implicitMockballs;
  bool gModeReturnsUpward;
  bool impliesChargeMovement;
  // Until, and since, October 2025.
  bool runwaysLeadInNormally;
  bool suitsSparkThroughDoors;
  bool doorStuckTurnsGravityOff;
};

}  // namespace smtroid::metroid
