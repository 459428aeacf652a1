// The files of Map Rando: its settings, which hold both a skill and rule options, its spoiler log,
// and its maps. Each reader gives what it found in our own formats.
#pragma once

#include "region/io/user_json.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// Whole settings, or any of their sections.
bool isMapRandoSettings(const Json& value);
/// A skill object. Techs and notables that the data lacks are skipped.
Json readMapRandoSkill(const Json& settings, const Data& data);

/// What settings leave to chance, and a seed may settle.
struct Settled {
  bool start = false;
  bool objectives = false;
  /// The map, the locks and the items.
  bool world = false;
  /// How many there are of each item.
  bool pool = false;
};
/// An object of changes to the `maprando` rules.
Json readMapRandoRules(const Json& settings, const Settled& settled);
bool hasVanillaMap(const Json& settings);

bool isMapRandoSpoiler(const Json& value);
/// A seed. It has `connections` only if the log has links.
Json readMapRandoSpoiler(const Json& spoiler, const Data& data);

bool isMapRandoMap(const Json& value);
/// A seed's `connections`.
Json readMapRandoMap(const Json& map, const Data& data);

/// Sets `packs` in a seed or in rules from `missile_size` and the like, where `object` has them.
void readPackSizes(const Json& object, Json& changes);

/// Adds a caveat to `changes` if one of these sections of the settings has a key that we do not
/// know. "" is the top level.
void noteUnknownSettings(const Json& settings, const std::vector<std::string>& sections,
                         Json& changes);
/// Whether readMapRandoSkill() reads a number under this key.
bool isMapRandoSkillNumber(std::string_view key);

}  // namespace smtroid::metroid
