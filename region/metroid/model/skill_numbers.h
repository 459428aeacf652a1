// The part of a player's skill that is not a list of techs and notables. Lowering depends on it.
#pragma once

#include <algorithm>
#include <map>
#include <string>

namespace smtroid::metroid {

struct SkillNumbers {
  /// The shortest runways that the player can use.
  double shinechargeTiles = 0;
  double heatedShinechargeTiles = 0;
  double speedballTiles = 0;
  /// Comes off the 180 frames of a shinecharge.
  int shinechargeLeniencyFrames = 0;
  /// Scales time spent in heat, lava, acid, a Metroid's grip, and farm cycles.
  double resourceMultiplier = 1;
  double farmSeconds = 0;
  int doorStuckRetries = 0;
  /// Damage may not take regular energy below 1 plus this.
  int spareEnergy = 0;
  /// From 0 to 1, for each boss whose name contains the key.
  std::map<std::string, double> proficiency;
  /// Replaces the values in numerics.json.
  std::map<std::string, int> numerics;

  /// The least of them for a boss that has no entry.
  double proficiencyAgainst(const std::string& boss) const {
    double least = 1;
    for (const auto& [name, value] : proficiency) {
      if (boss.find(name) != std::string::npos) return value;
      least = std::min(least, value);
    }
    return least;
  }
};

}  // namespace smtroid::metroid
