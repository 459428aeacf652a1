// What a room's logic means depends on the skill's numbers and on the colours of its doors, and
// neither is a variable of the formulas. A comparison is made under each of these readings.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "region/metroid/model/catalog.h"
#include "region/metroid/model/room.h"
#include "region/metroid/model/skill_numbers.h"

namespace smtroid::metroid {

struct Reading {
  /// Any runway is long enough: see Variables.
  SkillNumbers skill;
  /// The colour of every door, if not its own.
  std::optional<DoorColor> doors{};
  /// Empty for the first.
  std::vector<std::string> labels{};
};

/// The numbers of the most skilled tier.
SkillNumbers bestNumbers(const Catalog& catalog);
/// The first has those, but the data's own numerics.
std::vector<Reading> allReadings(const Catalog& catalog);
/// Between them, the first so many bring every part of every requirement into play.
inline constexpr std::size_t kBroadReadings = 3;

/// The shortest runways on which the least skilled tier gets blue speed, and a speedball.
std::pair<double, double> runwaysForEveryone();

}  // namespace smtroid::metroid
