// A query's `skill`: a tier, Map Rando's settings or a VARIA preset, with any changes to it.
#pragma once

#include <string>
#include <vector>

#include "region/game.h"
#include "region/metroid/model/data.h"
#include "region/metroid/model/skill_numbers.h"
#include "region/metroid/read/source_files.h"

namespace smtroid::metroid {

struct Skill {
  /// A tier's name, or "all".
  std::string base;
  /// Techs, or "Room/Notable".
  std::vector<std::string> with;
  std::vector<std::string> without;
  SkillNumbers numbers;
  /// How many doors the player can carry each suit through. The model sets no limit.
  int flashSuitDoors = kAnyDistance;
  int blueSuitDoors = kAnyDistance;
  /// The Map Rando settings that it came from, for the rules; else null.
  Json settings{};
  /// Their file, for messages.
  std::string settingsOrigin = "skill";
  /// For its label: the randomizer's file that it came from, and whether the query changes that.
  std::string source{};
  bool changesSource = false;
  /// What was lost in reading that file.
  std::vector<Caveat> ownCaveats{};

  static constexpr int kAnyDistance = 255;

  static Skill ofTier(const std::string& name, const Catalog& catalog);
  /// Null means "all".
  static Skill parse(const Json& value, const std::filesystem::path& folder, const Data& data,
                     SourceFiles& files);
  /// An object that parses back to the same skill.
  Json toJson() const;
  Json numbersToJson() const;
  std::string label(const Catalog& catalog) const;

  /// Adds the techs and notables that the player has. The world's must have been ranked.
  void grant(const World& world, const WorldNames& names, Progress& progress) const;
  /// `progress` is what grant() gave.
  std::vector<Caveat> caveats(const Data& data, const Progress& progress) const;
};

/// Gives each tech and notable of the world its tier.
void rankAbilities(const Data& data, World& world);

/// The keys of a skill object.
const std::vector<std::string>& skillKeys();
/// From the least skilled up, ending with "all".
std::vector<std::string> tierNames();

}  // namespace smtroid::metroid
