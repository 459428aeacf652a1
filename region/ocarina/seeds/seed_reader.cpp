#include "region/ocarina/seeds/seed_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/ocarina/seeds/unknowns.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

const Words kSharedKeys = {
    "settings", "randomized_settings", "dungeons", "empty_dungeons", "trials", "songs",
    "entrances"};

Words joined(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

/// The word as `known` spells it.
std::string spelt(const std::string& kind, const std::string& word, const Words& known) {
  if (std::ranges::find(known, word) != known.end()) return word;
  NameIndex index(kind);
  for (const std::string& name : known) index.add(name, index.names().size());
  return known[index.at(word)];
}

template <class Map>
std::string keyIn(const std::string& kind, const std::string& word, const Map& map) {
  if (map.contains(word)) return word;
  Words known;
  known.reserve(map.size());
  for (const auto& entry : map) known.emplace_back(entry.first);
  std::ranges::sort(known);
  return spelt(kind, word, known);
}

using EntryReader = std::function<void(const std::string&, const Json&)>;

void readEach(const Json& object, const std::string& key, const EntryReader& read) {
  readKey(object, key, [&](const Json& entries) {
    for (const auto& entry : asObject(entries).items()) {
      if (entry.key() == "note" || entry.value().is_null()) continue;
      within(quote(entry.key()), [&] { read(entry.key(), entry.value()); });
    }
  });
}

Value settingFrom(const SettingFacts& facts, const Json& value) {
  if (std::holds_alternative<bool>(facts.byDefault)) return asBool(value);
  if (std::holds_alternative<int>(facts.byDefault)) return asInt(value, 0, kMaxCount);
  if (std::holds_alternative<Words>(facts.byDefault)) return asStrings(value);
  if (!std::holds_alternative<std::string>(facts.byDefault)) return {};
  if (facts.choices.empty()) return asString(value);
  return spelt("value", value.is_number() ? value.dump() : asString(value), facts.choices);
}

class SeedReader {
 public:
  SeedReader(const Json& json, Seed::Source source, const Logic& logic)
      : json_(json),
        logic_(logic),
        isLog_(source == Seed::Source::Log),
        seed_{source, Settings(isLog_ ? &SettingFacts::absent : &SettingFacts::byDefault)} {}

  Seed read() && {
    readKey(json_, ":version", [](const Json& version) { requireKnown(asString(version)); });
    for (const char* key : {"settings", "randomized_settings"}) {
      readEach(json_, key, [&](const auto& name, const Json& value) { readSetting(name, value); });
    }
    within("settings", [&] { requireSupported(); });
    seed_.settings.settle(seed_.startingItems.contains("Zeldas Letter"));
    readDungeons();
    readEach(json_, "songs", [&](const auto& song, const Json& notes) { readTune(song, notes); });
    readEach(json_, "entrances", [&](const auto& name, const Json& target) {
      seed_.entrances[keyIn("entrance", name, tables().entrances)] = entranceAt(target);
    });
    readEach(json_, isLog_ ? "locations" : "found", [&](const auto& name, const Json& value) {
      seed_.locations[locationNamed(name)] = placedFrom(value);
    });
    readEach(json_, ":skipped_locations", [&](const auto& name, const Json& value) {
      seed_.skipped.insert(locationNamed(name));
      seed_.locations.emplace(locationNamed(name), placedFrom(value));
    });
    fillInUnknowns(seed_, logic_, drawn_);
    if (!json_.is_null()) seed_.label = label();
    return std::move(seed_);
  }

 private:
  static void requireKnown(const std::string& version) {
    if (version.starts_with(fmt::format("{}.", kVersion)) || version == kVersion) return;
    throw InputError(
        fmt::format("this log is from version {} of the randomizer, and smtroid knows only the "
                    "locations of version {}",
                    quote(version), kVersion));
  }

  void requireSupported() const {
    if (seed_.settings.number("world_count") != 1) {
      throw InputError("multiworld seeds are not supported: world_count must be 1");
    }
    if (!seed_.settings.is("logic_rules", {"glitchless"})) {
      throw InputError(
          fmt::format("glitched logic and no logic are not supported: logic_rules is {}, and must "
                      "be \"glitchless\"",
                      quote(seed_.settings.word("logic_rules"))));
    }
  }

  void readSetting(const std::string& given, const Json& value) {
    // A log also has settings that only its own branch of the randomizer knows.
    if (isLog_ && !tables().settings.contains(given)) return;
    const std::string name = keyIn("setting", given, tables().settings);
    Value read = settingFrom(tables().settings.at(name), value);
    if (auto* words = std::get_if<Words>(&read); words != nullptr && !isLog_) spell(name, *words);
    seed_.settings.set(name, std::move(read));
    if (json_.contains("randomized_settings") && json_["randomized_settings"].contains(given)) {
      drawn_.insert(name);
    }
    if (name != "starting_items") return;
    for (const auto& entry : asObject(value).items()) {
      const std::string item = entry.key() == "Bottle with Milk (Half)" ? "Bottle" : entry.key();
      seed_.startingItems[keyIn("item", item, tables().itemsByName)] +=
          within(item, [&] { return asInt(entry.value(), 0, kMaxCount); });
    }
  }

  /// A slip in a list would otherwise turn something off without a word.
  void spell(const std::string& setting, Words& words) const {
    const Words tricks(logic_.tricks().begin(), logic_.tricks().end());
    for (std::string& word : words) {
      if (setting == "allowed_tricks") {
        word = spelt("trick", word, tricks);
      } else if (setting == "dungeon_shortcuts" || setting.ends_with("dungeons_specific")) {
        word = spelt("dungeon", word, tables().dungeons);
      } else if (setting == "key_rings") {
        word = spelt("dungeon", word,
                     joined(tables().dungeons, {"Thieves Hideout", "Treasure Chest Game"}));
      } else if (setting == "shuffle_child_trade" || setting == "adult_trade_start") {
        word = keyIn("item", word, tables().itemsByName);
      } else if (setting == "spawn_positions") {
        word = spelt("age", word, {"child", "adult"});
      } else if (setting == "disabled_locations") {
        word = locationNamed(word);
      }
    }
  }

  void readDungeons() {
    readEach(json_, "dungeons", [&](const auto& name, const Json& layout) {
      seed_.masterQuest[spelt("dungeon", name, tables().dungeons)] =
          spelt("layout", asString(layout), {"vanilla", "mq"}) == "mq";
    });
    readEach(json_, "empty_dungeons", [&](const auto& name, const Json& empty) {
      if (asBool(empty)) seed_.emptyDungeons.insert(spelt("dungeon", name, tables().dungeons));
    });
    readEach(json_, "trials", [&](const auto& name, const Json& state) {
      seed_.activeTrials[spelt("trial", name, trialNames())] =
          spelt("state", asString(state), {"active", "inactive"}) == "active";
    });
  }

  void readTune(const std::string& song, const Json& notes) {
    if (asString(notes).find_first_not_of("A<^v>") != std::string::npos) {
      throw InputError(fmt::format("expected notes out of A<^v>, found {}", describe(notes)));
    }
    seed_.tunes[identifierOf(keyIn("song", song, tables().tunes))] = asString(notes);
  }

  static std::string entranceAt(const Json& target) {
    if (target.is_object()) {
      const Json ends = withKnownKeys(target, {"region", "from"});
      if (ends.size() != 2) throw InputError(R"(give both "region" and "from")");
      return keyIn("entrance", asString(ends["from"]) + " -> " + asString(ends["region"]),
                   tables().entrances);
    }
    std::map<std::string, std::string> rooms;
    for (const auto& [name, facts] : tables().entrances) {
      const bool indoors = facts.type.ends_with("Interior") || facts.type.starts_with("Gr");
      if (facts.forward && indoors) rooms[destinationOf(name)] = name;
    }
    return rooms.at(keyIn("interior, grotto or grave", asString(target), rooms));
  }

  std::string locationNamed(const std::string& name) const {
    if (!isLog_ || tables().locations.contains(name)) {
      return keyIn("location", name, tables().locations);
    }
    throw InputError(fmt::format(
        "unknown location; smtroid knows only those of version {} of the randomizer", kVersion));
  }

  static Placed placedFrom(const Json& value) {
    const Json entry = value.is_object()
                           ? withKnownKeys(value, {"item", "price", "model", "player"})
                           : Json{{"item", value}};
    if (!entry.contains("item")) throw InputError(R"("item" is missing)");
    Placed placed{keyIn("item", asString(entry["item"]), tables().itemsByName)};
    readKey(entry, "price", [&](const Json& price) { placed.price = asInt(price, 0, INT16_MAX); });
    return placed;
  }

  std::string label() const {
    if (!isLog_) return fmt::format("settings, and {} of the locations", seed_.locations.size());
    const Json name = json_.value(":seed", Json());
    return name.is_string() ? "the spoiler log of " + quote(asString(name)) : "a spoiler log";
  }

  const Json& json_;
  const Logic& logic_;
  bool isLog_;
  Seed seed_;
  /// The settings whose random value is given.
  std::set<std::string> drawn_;
};

}  // namespace

Json essentialsOf(const Json& seed) {
  if (seed.is_null()) return seed;
  if (!asObject(seed).contains("locations") && !seed.contains(":version")) {
    return withKnownKeys(seed, joined(kSharedKeys, {"found"}));
  }
  Json log = Json::object();
  for (const std::string& key :
       joined(joined({":version", ":seed"}, kSharedKeys), {"locations", ":skipped_locations"})) {
    if (seed.contains(key)) log[key] = seed[key];
  }
  // A log that was made with no spoilers holds just the settings.
  if (!log.contains("locations")) {
    log.erase(":seed");
    if (seed.contains("found")) log["found"] = seed["found"];
  }
  return log;
}

Seed readSeed(const Json& seed, const Logic& logic) {
  using Source = Seed::Source;
  if (seed.is_null()) return SeedReader(seed, Source::None, logic).read();
  if (!seed.contains("locations")) return SeedReader(seed, Source::Player, logic).read();
  if (!seed.contains("settings")) {
    throw InputError(
        R"(a spoiler log needs its "settings"; a player gives "found", not "locations")");
  }
  return SeedReader(seed, Source::Log, logic).read();
}

}  // namespace smtroid::ocarina
