// The skill assumptions of a Map Rando settings file, as a skill object.
#include <climits>

#include "region/metroid/read/renames.h"
#include "region/metroid/seeds/maprando.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

struct SkillNumber {
  const char* theirs;
  /// A JSON pointer into the skill object.
  const char* ours;
  /// For a version of the settings that lacks it; negative if all have it.
  int fallback = -1;
};

constexpr std::array<SkillNumber, 22> kNumbers = {{
    {"shinespark_tiles", "/shinechargeTiles"},
    {"heated_shinespark_tiles", "/heatedShinechargeTiles"},
    {"speed_ball_tiles", "/speedballTiles"},
    {"shinecharge_leniency_frames", "/shinechargeLeniencyFrames"},
    {"resource_multiplier", "/resourceMultiplier"},
    {"farm_time_limit", "/farmSeconds", 60},
    {"door_stuck_leniency", "/doorStuckRetries"},
    {"flash_suit_distance", "/flashSuitDoors"},
    {"blue_suit_distance", "/blueSuitDoors"},
    {"phantoon_proficiency", "/proficiency/Phantoon"},
    {"draygon_proficiency", "/proficiency/Draygon"},
    {"ridley_proficiency", "/proficiency/Ridley"},
    {"botwoon_proficiency", "/proficiency/Botwoon"},
    {"mother_brain_proficiency", "/proficiency/Mother Brain"},
    {"gate_glitch_leniency", "/numerics/n_gateGlitchLenience"},
    {"spike_speed_keep_leniency", "/numerics/n_speedKeepLenience", 4},
    {"spike_xmode_leniency", "/numerics/n_spikeXModeLenience", 2},
    {"spike_suit_leniency", "/numerics/n_spikeSuitLenience", 2},
    {"bomb_into_cf_leniency", "/numerics/n_bombIntoCrystalFlashLenience", 5},
    {"jump_into_cf_leniency", "/numerics/n_jumpIntoCrystalFlashLenience", 9},
    {"elevator_cf_leniency", "/numerics/n_elevatorCrystalFlashLenience", 8},
    {"crystal_spark_leniency", "/numerics/n_CrystalSparkLenience", 8},
}};

void readNumbers(const Json& assumptions, const Catalog& catalog, Json& skill) {
  for (const SkillNumber& number : kNumbers) {
    const Json::json_pointer ours(number.ours);
    if (ours.back().starts_with("n_") && !catalog.numerics.find(ours.back())) continue;
    if (number.fallback >= 0) skill[ours] = number.fallback;
    readKey(assumptions, number.theirs,
            [&](const Json& value) { skill[ours] = asNumber(value, 0, 1e6); });
  }
}

int idUnder(const Json& entry, const std::string& key) {
  const Json& id = member(entry, key);
  return within(key, [&] { return asInt(id, 0, INT_MAX); });
}

/// By id, since names drift; by name only in data that has no ids.
const Tech* techOf(const Json& entry, const Catalog& catalog) {
  const int id = idUnder(entry, "id");
  for (const Tech& tech : catalog.techs) {
    if (tech.id == id) return &tech;
  }
  const auto named = findTech(catalog, asString(entry.value("name", Json(""))));
  return named && !catalog.techs[*named].id ? &catalog.techs[*named] : nullptr;
}

std::optional<std::string> notableOf(const Json& entry, const Data& data) {
  const int roomId = idUnder(entry, "room_id");
  const int id = idUnder(entry, "notable_id");
  for (const auto& room : data.rooms) {
    if (room->id != roomId) continue;
    for (const Notable& notable : room->notables) {
      if (notable.id ? notable.id == id : entry.value("notable_name", Json()) == notable.name) {
        return room->name + "/" + notable.name;
      }
    }
  }
  return std::nullopt;
}

void forEachSetting(const Json& assumptions, const std::string& key,
                    const std::function<void(const Json&, bool)>& read) {
  readKey(assumptions, key, [&](const Json& entries) {
    readElements(entries,
                 [&](const Json& entry) { read(entry, asBool(member(entry, "enabled"))); });
  });
}

}  // namespace

Json readMapRandoSkill(const Json& settings, const Data& data) {
  // A skill preset is this one section alone.
  const Json& assumptions =
      settings.contains("tech_settings") ? settings : member(settings, "skill_assumption_settings");
  Json skill = {{"base", "implicit"}, {"with", Json::array()}, {"without", Json::array()}};
  within("skill_assumption_settings", [&] {
    readNumbers(asObject(assumptions), data.catalog, skill);
    forEachSetting(assumptions, "tech_settings", [&](const Json& entry, bool enabled) {
      const Tech* tech = techOf(entry, data.catalog);
      if (tech != nullptr) skill[enabled ? "with" : "without"].push_back(tech->name);
    });
    forEachSetting(assumptions, "notable_settings", [&](const Json& entry, bool enabled) {
      const auto notable = notableOf(entry, data);
      if (notable && enabled) skill["with"].push_back(*notable);
    });
  });
  noteUnknownSettings({{"skill_assumption_settings", assumptions}}, {"skill_assumption_settings"},
                      skill);
  return skill;
}

bool isMapRandoSkillNumber(std::string_view key) {
  return std::ranges::any_of(kNumbers,
                             [&](const SkillNumber& number) { return key == number.theirs; });
}

}  // namespace smtroid::metroid
