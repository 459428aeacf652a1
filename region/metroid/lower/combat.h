// Killing enemies: which weapons do, and the ammo that they take.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId lowerEnemyKill(Lowering& lowering, const need::EnemyKill& kill, const Site& site);

/// The weapon's `useRequires`, and its `shotRequires` that many times, less the ammo in `farmable`.
RequirementId fire(Lowering& lowering, WeaponId weapon, int shots,
                   const std::vector<Supply>& farmable = {});
/// What a shot that hits deals.
double damageTo(Lowering& lowering, const Enemy& enemy, WeaponId weapon);
/// The ammo that a shot of the weapon takes, if any.
std::optional<Supply> ammoOf(const Weapon& weapon);

}  // namespace smtroid::metroid
