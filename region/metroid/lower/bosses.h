// The energy and ammo that a boss costs, by the formulas of its scenarios. As written, a scenario
// is a player of proficiency 0.5: one with less misses shots, and one with more dodges hits.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId fightBoss(Lowering& lowering, const Enemy& boss, const std::vector<WeaponId>& weapons,
                        const Site& site);

}  // namespace smtroid::metroid
