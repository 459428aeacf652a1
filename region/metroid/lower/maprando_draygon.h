// Draygon by Map Rando's figures. Ammo shortens the fight but is not spent, since the goop gives
// it back.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId fightDraygonAsMapRandoDoes(Lowering& lowering, const Enemy& boss, double proficiency);

}  // namespace smtroid::metroid
