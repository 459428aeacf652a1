// The options, objectives and start of a Map Rando settings file, as changes to its rule set.
// Whatever a file leaves out stays as the Default preset has it.
#include <fmt/format.h>

#include <climits>
#include <map>

#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/maprando.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

using Names = std::vector<std::string>;

const std::map<std::string, Names>& objectiveModes() {
  static const std::map<std::string, Names> modes = {
      {"Bosses",
       {"f_DefeatedKraid", "f_DefeatedPhantoon", "f_DefeatedDraygon", "f_DefeatedRidley"}},
      {"Minibosses",
       {"f_DefeatedSporeSpawn", "f_DefeatedCrocomire", "f_DefeatedBotwoon",
        "f_DefeatedGoldenTorizo"}},
      {"Metroids",
       {"f_KilledMetroidRoom1", "f_KilledMetroidRoom2", "f_KilledMetroidRoom3",
        "f_KilledMetroidRoom4"}},
      {"Pirates",
       {"f_ClearedPitRoom", "f_ClearedBabyKraidRoom", "f_ClearedPlasmaRoom",
        "f_ClearedMetalPiratesRoom"}},
      {"Chozos",
       {"f_DefeatedBombTorizo", "f_UsedBowlingStatue", "f_UsedAcidChozoStatue",
        "f_DefeatedGoldenTorizo"}}};
  return modes;
}

/// Each objective's flag, by the name that is left without its verb.
std::map<std::string, std::string> objectiveFlags() {
  std::map<std::string, std::string> flags;
  for (const auto& mode : objectiveModes()) {
    for (const std::string& flag : mode.second) {
      flags[flag.substr(flag.find("ed") + 2)] = flag;
    }
  }
  return flags;
}

std::string oneOf(const Json& value, const Names& choices) {
  if (std::ranges::count(choices, asString(value)) == 0) {
    throw InputError(unknownName("choice", asString(value), choices));
  }
  return asString(value);
}

class SettingsReader {
 public:
  SettingsReader(const Json& settings, const Settled& settled)
      : settings_(settings), settled_(settled) {}

  Json read() && {
    readOptions();
    readItems();
    readStart();
    if (!settled_.objectives) readObjectives();
    noteUnmodelled();
    noteUnknownSettings(
        settings_,
        {"", "item_progression_settings", "quality_of_life_settings", "objective_settings",
         "doors_settings", "start_location_settings", "other_settings"},
        changes_);
    if (!settled_.world) {
      addCaveat(changes_,
                "settings do not say where a seed's rooms, locks and items are; without its "
                "spoiler they are as in the original game, with no coloured doors",
                Caveat::Doubts::Both);
    }
    return std::move(changes_);
  }

 private:
  using Reader = std::function<void(const Json&)>;

  void at(const std::string& section, const std::string& key, const Reader& reader) const {
    readKey(settings_, section, [&](const Json& keys) { readKey(asObject(keys), key, reader); });
  }
  void quality(const std::string& key, const Reader& reader) const {
    at("quality_of_life_settings", key, reader);
  }
  void other(const std::string& key, const Reader& reader) const {
    at("other_settings", key, reader);
  }
  void progression(const std::string& key, const Reader& reader) const {
    at("item_progression_settings", key, reader);
  }

  void set(const std::string& option, bool on) { changes_["options"][option] = on; }
  Reader switches(const std::string& option) {
    return [this, option](const Json& value) { set(option, asBool(value)); };
  }
  /// The option is on for the first choice.
  Reader chooses(const std::string& option, const Names& choices) {
    return [=, this](const Json& value) { set(option, oneOf(value, choices) == choices.front()); };
  }

  void readOptions() {
    quality("all_items_spawn", switches("allItemsSpawn"));
    quality("acid_chozo", switches("acidChozo"));
    quality("remove_climb_lava", switches("removeClimbLava"));
    quality("supers_double", switches("supersDouble"));
    quality("fast_elevators", switches("fastElevators"));
    quality("fast_pause_menu", switches("fastPauseMenu"));
    quality("ammo_refill_all", switches("ammoRefillAll"));
    quality("camera_fixes", switches("cameraFixes"));
    quality("mother_brain_fight", chooses("skipMotherBrain", {"Skip", "Short", "Vanilla"}));
    quality("buffed_drops", switches("buffedDrops"));
    quality("enemy_drops", chooses("buffedDrops", {"Buffed", "Vanilla", "Off"}));
    quality("enemy_drops", chooses("noDrops", {"Off", "Vanilla", "Buffed"}));
    for (const char* key : {"energy_station_reserves", "reserve_backward_transfer"}) {
      quality(key, [&](const Json& value) {
        if (asBool(value)) set("stationsFillReserves", true);
      });
    }
    // Versions without the setting have no such switch in the game.
    if (settings_.contains("quality_of_life_settings")) set("disableableTanks", false);
    quality("disableable_etanks", [&](const Json& value) {
      set("disableableTanks", value.is_boolean() ? asBool(value) : asString(value) != "Off");
    });
    other("wall_jump", chooses("collectibleWallJump", {"Collectible", "Vanilla"}));
    other("speed_booster", chooses("splitSpeedBooster", {"Split", "Vanilla"}));
    other("energy_free_shinesparks", switches("energyFreeShinesparks"));
    other("ultra_low_qol", switches("ultraLowQol"));
  }

  bool isOn(const std::string& option) const {
    return changes_.value("options", Json::object()).value(option, false);
  }

  /// Settings list some items whether or not their options make them part of the game.
  bool exists(const std::string& item) const {
    if (item == "WallJump") return isOn("collectibleWallJump");
    if (item == "BlueBooster" || item == "SparkBooster") return isOn("splitSpeedBooster");
    return item != "Nothing";
  }

  void forEachCount(const Json& list,
                    const std::function<void(const std::string&, int)>& read) const {
    readElements(list, [&](const Json& entry) {
      const std::string& item = asString(member(entry, "item"));
      const int count = asInt(member(entry, "count"), 0, INT_MAX);
      if (exists(item)) read(item, count);
    });
  }

  void readItems() {
    progression("item_pool", [&](const Json& list) {
      forEachCount(list, [&](const std::string& item, int count) {
        const bool split = item == "SpeedBooster" && isOn("splitSpeedBooster");
        if (!split && !settled_.pool) changes_["pool"][item] = count;
      });
    });
    progression("starting_items", [&](const Json& list) {
      forEachCount(list, [&](const std::string& item, int count) {
        if (count == 0) return;
        changes_["startingItems"][item] = count;
        // An item that there is only one of has no count in the pool, and is not placed again.
        if (!settled_.pool) changes_["pool"].emplace(item, 0);
      });
    });
    readKey(settings_, "item_progression_settings",
            [&](const Json& section) { readPackSizes(section, changes_); });
    progression("ammo_collect_fraction",
                [&](const Json& fraction) { set("partialAmmo", asNumber(fraction, 0, 1) < 1); });
  }

  void readStart() {
    std::string mode = "Ship";
    const auto readMode = [&](const Json& value) {
      mode = oneOf(value, {"Ship", "Custom", "Random", "Escape"});
      if (mode == "Escape") throw InputError("the start Escape has no items, and is not supported");
    };
    readKey(settings_, "start_location_mode", readMode);
    at("start_location_settings", "mode", readMode);
    if (settled_.start) return;
    if (mode == "Custom") {
      const Json& start = member(settings_, "start_location_settings");
      within("start_location_settings", [&] {
        changes_["start"] = {asInt(member(start, "room_id"), 0, INT_MAX),
                             asInt(member(start, "node_id"), 0, INT_MAX)};
      });
    } else if (mode == "Random") {
      addCaveat(
          changes_,
          R"(the start is random and only the spoiler has it; the ship is assumed unless "from" is given)",
          Caveat::Doubts::Both);
    }
  }

  void readObjectives() {
    readKey(settings_, "objectives_mode", [&](const Json& value) {
      const std::string mode =
          oneOf(value, {"None", "Random", "Bosses", "Minibosses", "Metroids", "Pirates", "Chozos"});
      Names flags = objectiveModes().contains(mode) ? objectiveModes().at(mode) : Names();
      if (mode == "Random") {
        for (const auto& objective : objectiveFlags()) flags.push_back(objective.second);
      }
      requireObjectives(flags, mode != "Random");
    });
    at("objective_settings", "objective_options",
       [&](const Json& list) { readObjectiveList(list); });
  }

  void readObjectiveList(const Json& list) {
    const auto flags = objectiveFlags();
    Names known;
    for (const auto& objective : flags) known.push_back(objective.first);
    Names certain;
    Names possible;
    readElements(list, [&](const Json& entry) {
      const std::string setting = oneOf(member(entry, "setting"), {"Yes", "No", "Maybe"});
      if (setting == "No") return;
      possible.push_back(flags.at(oneOf(member(entry, "objective"), known)));
      if (setting == "Yes") certain.push_back(possible.back());
    });
    const auto bound = [&](const char* key, int fallback) {
      const Json value = settings_["objective_settings"].value(key, Json(fallback));
      return static_cast<std::size_t>(within(key, [&] { return asInt(value, 0, INT_MAX); }));
    };
    if (bound("max_objectives", INT_MAX) <= certain.size()) possible = certain;
    requireObjectives(possible,
                      possible == certain || bound("min_objectives", 0) >= possible.size());
  }

  void requireObjectives(const Names& flags, bool exact) {
    if (flags != objectiveModes().at("Bosses")) changes_["helpers"]["h_objectivesMet"] = flags;
    if (exact) return;
    addCaveat(changes_,
              "the objectives are drawn for each seed and only the spoiler has them; all that "
              "could be drawn are required, so a no may not hold",
              Caveat::Doubts::No);
  }

  void noteUnmodelled() {
    Names easier;
    Names harder;
    // Versions differ in the section that they keep these in.
    const auto note = [&](const std::string& key, const Json& notable, Names& list) {
      const auto check = [&](const Json& value) {
        if (value == notable && std::ranges::count(list, key) == 0) list.push_back(key);
      };
      quality(key, check);
      other(key, check);
    };
    for (const char* key :
         {"respin", "infinite_space_jump", "momentum_conservation", "persist_flash_suit",
          "persist_blue_suit", "all_enemies_respawn", "enable_major_glitches"}) {
      note(key, true, easier);
    }
    note("etank_refill", "Full", easier);
    note("etank_refill", "Disabled", harder);
    note("disable_spikesuit", true, harder);
    note("disable_bluesuit", true, harder);
    const auto doubt = [&](const Names& keys, std::string_view how, Caveat::Doubts doubts) {
      if (keys.empty()) return;
      addCaveat(changes_,
                fmt::format("settings that are not modelled ({}) make the game {}",
                            fmt::join(keys, ", "), how),
                doubts);
    };
    doubt(easier, "easier, so a no may not hold", Caveat::Doubts::No);
    doubt(harder, "harder, so a yes may not hold", Caveat::Doubts::Yes);
  }

  const Json& settings_;
  Settled settled_;
  Json changes_ = Json::object();
};

}  // namespace

bool isMapRandoSettings(const Json& value) {
  const Names sections = {"skill_assumption_settings", "tech_settings",      "other_settings",
                          "item_progression_settings", "objective_settings", "objectives_mode",
                          "quality_of_life_settings",  "doors_settings",     "map_layout",
                          "start_location_settings",   "start_location_mode"};
  return std::ranges::any_of(sections, [&](const std::string& key) { return value.contains(key); });
}

Json readMapRandoRules(const Json& settings, const Settled& settled) {
  return SettingsReader(settings, settled).read();
}

void readPackSizes(const Json& object, Json& changes) {
  const std::map<std::string, std::string> packs = {
      {"missile_size", "Missile"}, {"super_size", "Super"}, {"powerbomb_size", "PowerBomb"}};
  for (const auto& pack : packs) {
    readKey(object, pack.first,
            [&](const Json& size) { changes["packs"][pack.second] = asInt(size, 0, 1000); });
  }
}

bool hasVanillaMap(const Json& settings) {
  return settings.is_object() && settings.value("map_layout", Json()) == "Vanilla";
}

}  // namespace smtroid::metroid
