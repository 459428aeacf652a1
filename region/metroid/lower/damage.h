// Damage from heat, liquids, spikes and enemies, and what the suits take off it.
#pragma once

#include <functional>

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId lowerHazard(Lowering& lowering, const need::Hazard& hazard, const Site& site);
RequirementId lowerEnemyDamage(Lowering& lowering, const need::EnemyDamage& damage);

RequirementId heatProof(Lowering& lowering);
/// The same as {"heatFrames": frames}, or its simple form.
RequirementId heatFrames(Lowering& lowering, double frames,
                         need::Hazard::Manner manner = need::Hazard::Manner::Usual);

struct Suits {
  bool varia = false;
  bool gravity = false;
};

/// A choice among the suits that may be worn, each with what `cost` makes of them.
RequirementId bySuits(Lowering& lowering, const std::function<RequirementId(Suits)>& cost);
/// What the suits divide an enemy's damage by.
int enemyDivisor(const Lowering& lowering, Suits suits);
int damageOfHit(const Lowering& lowering, const Attack& attack, Suits suits);

}  // namespace smtroid::metroid
