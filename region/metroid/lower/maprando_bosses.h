// The bosses for which Map Rando has figures of its own, in place of the data's scenarios. As
// there, the weapons that a strat lists are ignored.
#pragma once

#include <optional>

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

/// Absent under other rules, and for any other enemy.
std::optional<RequirementId> fightAsMapRandoDoes(Lowering& lowering, EnemyId enemy);

}  // namespace smtroid::metroid
