// A query's `skill`: a tier, with any changes to it.
#pragma once

#include <string>
#include <vector>

#include "region/metroid/data.h"
#include "region/metroid/skill_numbers.h"
#include "region/progress.h"
#include "region/user_json.h"
#include "region/world_names.h"

namespace smtroid::metroid {

struct Skill {
  /// A tier's name, or "all".
  std::string base;
  /// Techs, or "Room/Notable".
  std::vector<std::string> with;
  std::vector<std::string> without;
  SkillNumbers numbers;

  /// Null means "all".
  static Skill parse(const Json& value, const Catalog& catalog);
  /// An object that parses back to the same skill.
  Json toJson() const;
  Json numbersToJson() const;
  std::string label(const Catalog& catalog) const;

  /// Adds the techs and notables that the player has.
  void grant(const Data& data, const World& world, const WorldNames& names,
             Progress& progress) const;
};

/// From the least skilled up, ending with "all".
std::vector<std::string> tierNames();

}  // namespace smtroid::metroid
