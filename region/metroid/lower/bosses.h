// The energy and ammo that a boss costs, by the formulas of its scenarios.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

/// Weapons are mixed in steps of one pack of ammo.
inline constexpr int kAmmoStep = 5;

RequirementId fightBoss(Lowering& lowering, const Enemy& boss, const std::vector<WeaponId>& weapons,
                        const Site& site);

/// The share of shots that hit: all of them at full proficiency, and four in five at none.
double accuracyAgainst(const Lowering& lowering, const Enemy& boss);

}  // namespace smtroid::metroid
