#include "queries/review/metroid/readings.h"

#include <fmt/core.h>

#include <set>

#include "region/metroid/skill.h"

namespace smtroid::metroid {
namespace {

SkillNumbers withAnyRunway(SkillNumbers numbers) {
  numbers.shinechargeTiles = numbers.heatedShinechargeTiles = numbers.speedballTiles = 0;
  return numbers;
}

Reading coloured(Reading reading, DoorColor color) {
  reading.doors = color;
  reading.labels.push_back(fmt::format("{} doors", kDoorColorNames[indexOf(color)]));
  return reading;
}

}  // namespace

SkillNumbers bestNumbers(const Catalog& catalog) {
  return withAnyRunway(Skill::ofTier(tierNames().back(), catalog).numbers);
}

std::vector<Reading> allReadings(const Catalog& catalog) {
  Reading plain{bestNumbers(catalog)};
  plain.skill.numerics.clear();
  std::vector<Reading> tiers;
  std::set<std::string> seen;
  for (const std::string& tier : tierNames()) {
    Skill skill = Skill::ofTier(tier, catalog);
    skill.numbers = withAnyRunway(std::move(skill.numbers));
    if (!seen.insert(skill.numbersToJson().dump()).second) continue;
    tiers.push_back({skill.numbers, std::nullopt, {"the numbers of tier " + tier}});
  }
  std::vector<Reading> readings = {plain, coloured(plain, DoorColor::Red),
                                   coloured(tiers.front(), DoorColor::Yellow)};
  for (const DoorColor color : {DoorColor::Green, DoorColor::Yellow, DoorColor::Eye}) {
    readings.push_back(coloured(plain, color));
  }
  readings.insert(readings.end(), tiers.begin(), tiers.end());
  return readings;
}

std::pair<double, double> runwaysForEveryone() {
  const SkillNumbers least = Skill::ofTier(tierNames().front(), {}).numbers;
  return {least.shinechargeTiles, least.speedballTiles};
}

}  // namespace smtroid::metroid
