// What a rule set changes that the data has no words for. Lowering depends on it.
#pragma once

#include "region/metroid/model/need.h"

namespace smtroid::metroid {

enum class SuitRule {
  /// Varia halves damage and Gravity quarters it. Either stops heat.
  Vanilla,
  /// Enemy damage is vanilla. Only Varia stops heat, and it alone quarters other damage.
  Balanced,
  /// Each suit halves all damage. Varia stops heat.
  Progressive,
  /// As Progressive, but Gravity does nothing against heat, and only both suits stop lava.
  MapRando,
};

enum class BossRule {
  /// The data's scenarios, and the manual's account of Ridley.
  Vanilla,
  /// That randomizer's own figures, for the bosses that it has any for.
  MapRando,
};

struct Mechanics {
  SuitRule suits = SuitRule::Vanilla;
  BossRule bosses = BossRule::Vanilla;
  /// What `beat` asks for.
  Need goal{need::Any{}};
  /// Red doors take one Missile, and ignore Supers.
  bool oneMissileRedDoors = false;
  /// While this holds, every door is open, whatever its colour and locks.
  Need doorsOpen{need::Any{}};
  /// Scales the damage of heat.
  double heatFactor = 1;
};

}  // namespace smtroid::metroid
