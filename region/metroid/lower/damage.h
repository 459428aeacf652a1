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

/// As heatFrames(), but it only tests the energy.
RequirementId couldOutlastHeat(Lowering& lowering, double frames);

struct Hits {
  int count = 0;
  int largest = 0;
  /// Of them all, less what is picked up between them.
  int cost = 0;
};
/// A hit of all of Samus's regular capacity takes a tech to survive.
RequirementId takeHits(Lowering& lowering, const Hits& hits);
/// An enemy's damage, before suits, that is not counted in hits.
RequirementId takeSteadyDamage(Lowering& lowering, double damage);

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
