#include "region/ocarina/seeds/seed_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/ocarina/seeds/seed_json.h"
#include "region/ocarina/seeds/settings_reader.h"
#include "region/ocarina/seeds/unknowns.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

const Words kSharedKeys = {":version",
                           ":settings_string",
                           "preset",
                           "settings",
                           "randomized_settings",
                           ":randomized_starting_items",
                           "starting_items",
                           "dungeons",
                           "empty_dungeons",
                           "trials",
                           "songs",
                           "entrances",
                           "boulders"};

Words joined(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// A plandomizer file may name several locations or items at once, and leave the choice open.
bool isPattern(const Json& name) {
  return name.is_array() ||
         (name.is_string() && asString(name).find_first_of("#!*") != std::string::npos);
}

class SeedReader {
 public:
  SeedReader(const Json& json, std::size_t world, std::size_t worlds, const Logic& plain)
      : json_(Json::object()),
        worlds_(worlds),
        tables_(plain.tables()),
        hasLocations_(json.contains("locations")),
        seed_{json.is_null() ? Seed::Source::None : Seed::Source::Player, Settings(tables_)} {
    if (hasLocations_) seed_.source = Seed::Source::Log;
    seed_.world = world;
    if (worlds > 1) seed_.tag = tagOf(world);
    for (const auto& entry : json.items()) {
      json_[entry.key()] =
          within(entry.key(), [&] { return partFor(entry.value(), world, worlds); });
    }
    readSettings(json_, worlds, plain.tricks(), seed_);
  }

  std::size_t worlds() const {
    const int count = seed_.settings.has("world_count") ? seed_.settings.number("world_count") : 1;
    return static_cast<std::size_t>(
        within("settings: world_count", [&] { return asInt(count, 1, kMaxWorlds); }));
  }

  Seed read(const std::string& rules, const LogicSource& logic) {
    chooseLogic(rules, logic);
    readDungeons();
    readEntries(json_, "songs",
                [&](const auto& song, const Json& notes) { readTune(song, notes); });
    readEntries(json_, "entrances", [&](const auto& name, const Json& target) {
      seed_.entrances[keyIn("entrance", name, tables_.entrances)] = entranceAt(target);
    });
    readEntries(
        json_, hasLocations_ ? "locations" : "found", [&](const auto& name, const Json& value) {
          const Json& item = value.is_object() && value.contains("item") ? value["item"] : value;
          if (hasLocations_ && (isPattern(name) || isPattern(item))) return;
          seed_.locations[keyIn("location", name, tables_.locations)] = placedFrom(value);
        });
    readEntries(json_, ":skipped_locations", [&](const auto& name, const Json& value) {
      const std::string location = keyIn("location", name, tables_.locations);
      seed_.skipped.insert(location);
      seed_.locations.emplace(location, placedFrom(value));
    });
    readBoulders();
    if (json_.contains("item_pool")) seed_.ignored.emplace_back(R"(the changes of "item_pool")");
    if (seed_.settings.ever(
            [&] { return seed_.settings.number("random_starting_items_count") > 0; }) &&
        !json_.contains(":randomized_starting_items"))
      seed_.unknowns.emplace_back(R"(the random starting items (":randomized_starting_items"))");
    seed_.listsEntrances = hasLocations_ && json_.contains(":version");
    return std::move(seed_);
  }

 private:
  void chooseLogic(std::string rules, const LogicSource& logic) {
    Settings& settings = seed_.settings;
    const std::string own =
        settings.has("logic_rules") ? settings.word("logic_rules") : "glitchless";
    if (rules.empty() && own == "none") {
      throw InputError(
          R"(it has no logic, so say in "rules" what to judge it by, such as "glitchless")");
    }
    if (rules.empty()) rules = own;
    settings.set("logic_rules", rules);
    seed_.beatable = own == rules;
    if (!seed_.beatable) settings.set("reachable_locations", "beatable");
    seed_.logic = &logic(rules == "glitchless" ? Logic::Ways::Glitchless : Logic::Ways::Glitched);
  }

  void readDungeons() {
    readEntries(json_, "dungeons", [&](const auto& name, const Json& layout) {
      const std::string word = spelt("layout", asString(layout), {"vanilla", "mq", "random"});
      if (word != "random")
        seed_.masterQuest[spelt("dungeon", name, tables_.dungeons)] = word == "mq";
    });
    readEntries(json_, "empty_dungeons", [&](const auto& name, const Json& empty) {
      if (asBool(empty)) seed_.emptyDungeons.insert(spelt("dungeon", name, tables_.dungeons));
    });
    readEntries(json_, "trials", [&](const auto& name, const Json& state) {
      const std::string word = spelt("state", asString(state), {"active", "inactive", "random"});
      if (word != "random")
        seed_.activeTrials[spelt("trial", name, trialNames())] = word == "active";
    });
  }

  void readTune(const std::string& song, const Json& notes) {
    if (asString(notes).find_first_not_of("A<^v>") != std::string::npos) {
      throw InputError(fmt::format("expected notes out of A<^v>, found {}", describe(notes)));
    }
    // The second tune of the frogs' game is no song that a rule asks for.
    if (!tables_.tunes.contains(song) && song.starts_with("ZR Frogs")) return;
    seed_.tunes[identifierOf(keyIn("song", song, tables_.tunes))] = asString(notes);
  }

  /// In rrealmuto's fork. A log gives each kind by its number.
  void readBoulders() {
    const Words kinds = {"BROWN", "BRONZE", "SILVER", "RED_ICE", "HEAVY_BLOCK"};
    Settings& settings = seed_.settings;
    const bool shuffled = settings.ever([&] { return settings.on("shuffle_boulders"); });
    std::map<std::string, Words> places;
    for (const auto& [side, boulders] : tables_.boulders) {
      for (const auto& [name, kind] : boulders) {
        const std::string& setting = places[name].emplace_back(boulderSetting(name, side));
        const Words& possible = shuffled ? kinds : Words{kind};
        settings.leaveOpen(setting, {possible.begin(), possible.end()});
      }
    }
    std::map<std::string, Words> left = places;
    readEntries(json_, "boulders", [&](const auto& given, const Json& value) {
      const std::string word = value.is_number() ? value.dump() : asString(value);
      const bool numbered = word.size() == 1 && word[0] >= '0' && word[0] <= '4';
      const std::string name = keyIn("boulder", given, places);
      for (const std::string& setting : places.at(name))
        settings.set(setting, numbered ? kinds[std::stoul(word)] : spelt("kind", word, kinds));
      left.erase(name);
    });
    if (shuffled && !left.empty() && !hasLocations_)
      seed_.unknowns.emplace_back(R"(the kinds of the boulders ("boulders"))");
  }

  std::string entranceAt(const Json& target) const {
    if (target.is_object()) {
      const Json ends = withKnownKeys(target, {"region", "from"});
      if (ends.size() != 2) throw InputError(R"(give both "region" and "from")");
      return keyIn("entrance", asString(ends["from"]) + " -> " + asString(ends["region"]),
                   tables_.entrances);
    }
    std::map<std::string, std::string> rooms;
    for (const auto& [name, facts] : tables_.entrances) {
      const bool indoors = facts.type.ends_with("Interior") || facts.type.starts_with("Gr");
      if (facts.forward && indoors) rooms[destinationOf(name)] = name;
    }
    return rooms.at(keyIn("interior, grotto or grave", asString(target), rooms));
  }

  Placed placedFrom(const Json& value) const {
    const Json entry = value.is_object()
                           ? withKnownKeys(value, {"item", "price", "model", "player"})
                           : Json{{"item", value}};
    std::string name = asString(member(entry, "item"));
    const Json player = entry.value("player", Json(takeTag(name).value_or(seed_.world) + 1));
    Placed placed{itemNamed(name, tables_)};
    placed.owner = static_cast<std::size_t>(
        within("player", [&] { return asInt(player, 1, static_cast<int>(worlds_)); }) - 1);
    readKey(entry, "price",
            [&](const Json& price) { placed.price = asInt(price, INT16_MIN, INT16_MAX); });
    return placed;
  }

  /// This world's part of it.
  Json json_;
  std::size_t worlds_;
  const Tables& tables_;
  bool hasLocations_;
  Seed seed_;
};

std::size_t worldsIn(const Json& seed, const Logic& logic) {
  Json settings = Json::object();
  for (const char* key : {":version", ":settings_string", "preset", "settings", "locations"}) {
    if (seed.contains(key))
      settings[key] = key == std::string_view("locations") ? Json() : seed[key];
  }
  return SeedReader(settings, 0, kMaxWorlds, logic).worlds();
}

}  // namespace

Json essentialsOf(const Json& seed) {
  if (seed.is_null()) return seed;
  const bool written = asObject(seed).contains("locations") || seed.contains("file_hash") ||
                       (seed.contains(":version") && seed.contains("settings"));
  if (!written) return withKnownKeys(seed, joined(kSharedKeys, {"found", ":seed"}));
  Json log = Json::object();
  for (const std::string& key : joined(kSharedKeys, {":seed", "locations", ":skipped_locations"})) {
    if (seed.contains(key)) log[key] = seed[key];
  }
  // A log only lists its pool, where a plandomizer file changes it.
  if (seed.contains("item_pool") && !seed.contains(":version"))
    log["item_pool"] = seed["item_pool"];
  // A log that was made with no spoilers holds just the settings.
  if (!log.contains("locations")) {
    log.erase(":seed");
    if (seed.contains("found")) log["found"] = seed["found"];
  } else if (seed.contains("found")) {
    throw InputError(R"(give either "locations" or "found")");
  }
  return log;
}

std::vector<Seed> readSeed(const Json& seed, const std::string& rules, const LogicSource& logic) {
  const Logic& plain = logic(Logic::Ways::Glitchless);
  readKey(seed, ":version",
          [&](const Json& version) { requireVersion(asString(version), plain.tables()); });
  if (seed.contains("locations") && !seed.contains("settings") && !seed.contains("preset") &&
      !seed.contains(":settings_string")) {
    throw InputError(
        R"(a spoiler log needs its "settings"; a player gives "found", not "locations")");
  }
  const std::size_t worlds = worldsIn(seed, plain);
  std::vector<Seed> seeds;
  while (seeds.size() < worlds)
    seeds.push_back(SeedReader(seed, seeds.size(), worlds, plain).read(rules, logic));
  for (const Seed& host : seeds) {
    for (const auto& [location, placed] : host.locations) {
      if (placed.owner != host.world) ++seeds[placed.owner].abroad[placed.item];
    }
  }
  fillInUnknowns(seeds);
  return seeds;
}

}  // namespace smtroid::ocarina
