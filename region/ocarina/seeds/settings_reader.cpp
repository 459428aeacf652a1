#include "region/ocarina/seeds/settings_reader.h"

#include <fmt/core.h>

#include "region/io/text_file.h"
#include "region/names/names.h"
#include "region/ocarina/seeds/seed_json.h"
#include "region/ocarina/seeds/settings_string.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

class SettingsReader {
 public:
  SettingsReader(const Json& json, std::size_t worlds,
                 const std::set<std::string, std::less<>>& tricks, Seed& seed)
      : json_(json),
        worlds_(worlds),
        tricks_(tricks),
        seed_(seed),
        settings_(seed.settings),
        tables_(seed.tables()),
        // The randomizer writes a settings string beside the same settings by name.
        generated_(json.contains(":settings_string") && json.contains("settings") &&
                   json["settings"].contains("world_count")),
        typed_(!generated_ && !json.contains("locations")) {}

  void read() {
    readKey(json_, "preset", [&](const Json& name) { readPreset(asString(name)); });
    if (!generated_) readKey(json_, ":settings_string", [&](const Json& text) { decode(text); });
    for (const std::string key : {"settings", "randomized_settings"}) {
      readEntries(json_, key, [&](const std::string& given, const Json& value) {
        if (!typed_ && !tables_.settings.contains(given)) return ignore(given);
        const std::string name = keyIn("setting", given, tables_.settings);
        readSetting(name, value);
        stated_.insert(name);
        if (key != "settings") seed_.drawn.insert(name);
      });
    }
    completeUnstated();
    for (const char* key : {"starting_items", ":randomized_starting_items"})
      readKey(json_, key, [&](const Json& items) { addStartingItems(items); });
    addListedStartingItems();
  }

 private:
  void ignore(const std::string& name) { seed_.ignored.push_back("the setting " + quote(name)); }

  void readPreset(const std::string& wanted) {
    if (!tables_.presets)
      throw InputError("presets are in data/presets_default.json, which the data does not have");
    const Json presets = within(tables_.presets->name, [&] {
      return asObject(parseUserJson(decodeText(tables_.presets->read())));
    });
    NameIndex index("preset");
    for (const auto& preset : presets.items()) {
      const std::size_t position = index.names().size();
      index.add(preset.key(), position);
      for (const std::string& alias :
           asStrings(asObject(preset.value()).value("aliases", Json::array())))
        index.addAlias(alias, preset.key(), position);
    }
    readEntries(presets, index.names()[index.at(wanted)], [&](const auto& name, const Json& value) {
      if (tables_.settings.contains(name)) readSetting(name, value);
    });
  }

  void decode(const Json& text) {
    if (!json_.contains(":version")) {
      throw InputError(fmt::format(
          R"(each version reads it differently, so give ":version" too; the data is of {})",
          quote(tables_.version)));
    }
    for (auto& [name, value] : decodeSettings(asString(text), tables_))
      settings_.set(name, std::move(value));
  }

  void readSetting(const std::string& name, const Json& value) {
    if (name == "starting_items") return addStartingItems(value);
    const SettingFacts& facts = tables_.settings.at(name);
    const bool several = value.is_array() && (!std::holds_alternative<Words>(facts.byDefault) ||
                                              (!value.empty() && value.front().is_array()));
    std::vector<Value> values;
    for (const Json& one : several ? value : Json::array({value}))
      values.push_back(valueFrom(name, facts, one));
    if (values.empty()) throw InputError("a list of possible values needs at least one");
    settings_.leaveOpen(name, std::move(values));
  }

  Value valueFrom(const std::string& name, const SettingFacts& facts, const Json& value) const {
    if (std::holds_alternative<bool>(facts.byDefault)) return asBool(value);
    if (std::holds_alternative<int>(facts.byDefault))
      return asInt(value, 0, std::max(kMaxCount, facts.most));
    if (std::holds_alternative<Words>(facts.byDefault)) {
      Words words = asStrings(value);
      if (typed_) {
        for (std::string& word : words) word = memberOf(name, word);
      }
      return words;
    }
    if (!std::holds_alternative<std::string>(facts.byDefault)) return {};
    const std::string word = value.is_number() ? value.dump() : asString(value);
    // What a setting is when it is off need not be one of its choices.
    if (facts.choices.empty() || name == "hint_dist" || facts.absent == Value(word)) return word;
    return spelt("value", word, facts.choices);
  }

  /// A slip in a list would otherwise turn something off without a word.
  std::string memberOf(const std::string& setting, const std::string& word) const {
    if (setting.ends_with("allowed_tricks")) {
      if (tables_.tricks.contains(word)) return word;
      return spelt("trick", word, {tricks_.begin(), tricks_.end()});
    }
    if (setting == "dungeon_shortcuts" || setting.ends_with("dungeons_specific"))
      return spelt("dungeon", word, tables_.dungeons);
    if (setting == "key_rings") return spelt("dungeon", word, tables_.keyRingOwners());
    if (setting == "shuffle_child_trade" || setting == "adult_trade_start")
      return itemNamed(word, tables_);
    if (setting == "spawn_positions") return spelt("age", word, {"child", "adult"});
    if (setting == "disabled_locations") return keyIn("location", word, tables_.locations);
    const Words& choices = tables_.settings.at(setting).choices;
    return choices.empty() || setting == "item_hints" ? word : spelt("value", word, choices);
  }

  bool isOff(const SettingFacts& facts) const {
    return std::ranges::any_of(facts.offWhen, [&](const auto& when) {
      if (when.first == "randomize_settings" && !facts.drawn.empty()) return false;
      return std::ranges::all_of(settings_.valuesOf(when.first), [&](const Value& value) {
        return std::ranges::find(when.second, value) != when.second.end();
      });
    });
  }

  /// A setting that is not stated may have been drawn at random, or be off because of another.
  void completeUnstated() {
    Words unstated = tables_.settingOrder;
    std::erase_if(unstated, [&](const std::string& name) { return stated_.contains(name); });
    const bool random = settings_.on("randomize_settings");
    for (const std::string& name : unstated) {
      const SettingFacts& facts = tables_.settings.at(name);
      if (random && !facts.drawn.empty()) settings_.leaveOpen(name, facts.drawn);
    }
    for (const std::string& name : unstated) {
      const SettingFacts& facts = tables_.settings.at(name);
      if (isOff(facts)) {
        settings_.set(name, facts.absent);
      } else if (generated_ && (!random || facts.drawn.empty())) {
        leaveWhollyOpen(name, facts);
      }
    }
  }

  void leaveWhollyOpen(const std::string& name, const SettingFacts& facts) {
    if (std::holds_alternative<bool>(facts.byDefault)) {
      settings_.leaveOpen(name, {false, true});
    } else if (std::holds_alternative<std::string>(facts.byDefault) && !facts.choices.empty()) {
      settings_.leaveOpen(name, {facts.choices.begin(), facts.choices.end()});
    } else if (std::holds_alternative<int>(facts.byDefault)) {
      seed_.ignored.push_back(fmt::format("that the log omits {}, which is taken to be {}", name,
                                          settings_.number(name)));
    }
  }

  void addStartingItems(const Json& items) {
    const Json own = partFor(asObject(items), seed_.world, worlds_);
    for (const auto& entry : own.items()) {
      seed_.startingItems[itemNamed(entry.key(), tables_)] +=
          within(entry.key(), [&] { return asInt(entry.value(), 0, kMaxCount); });
    }
  }

  void addListedStartingItems() {
    constexpr int kBeans = 10;
    std::map<std::string, int>& items = seed_.startingItems;
    for (const char* list : {"starting_equipment", "starting_songs", "starting_inventory"}) {
      for (const std::string& entry : settings_.list(list)) {
        std::string item =
            tables_.startingItems.at(keyIn("starting item", entry, tables_.startingItems));
        if (item == "Ice Arrows" && settings_.on("blue_fire_arrows")) item = "Blue Fire Arrows";
        if (item == "Rutos Letter" && settings_.is("zora_fountain", {"open"})) item = "Bottle";
        items[item] += item == "Magic Bean" ? kBeans : 1;
      }
    }
    settings_.startsWithLetter = items.contains("Zeldas Letter");
  }

  const Json& json_;
  std::size_t worlds_;
  const std::set<std::string, std::less<>>& tricks_;
  Seed& seed_;
  Settings& settings_;
  const Tables& tables_;
  bool generated_;
  /// A person wrote them.
  bool typed_;
  std::set<std::string> stated_;
};

/// The three numbers, and the fork. Releases, their candidates and the main branch are one fork.
std::pair<std::string, std::string> partsOf(std::string version) {
  if (version.starts_with('v')) version.erase(0, 1);
  const std::size_t space = std::min(version.find(' '), version.size());
  std::string numbers = version.substr(0, space);
  if (std::ranges::count(numbers, '.') == 1) numbers += ".0";
  const std::string fork = foldName(version.substr(space));
  const bool upstream = fork == "release" || fork == "flum" || fork.starts_with("rc");
  return {numbers, upstream ? "" : fork};
}

}  // namespace

void requireVersion(const std::string& version, const Tables& tables) {
  if (partsOf(version) == partsOf(tables.version)) return;
  throw InputError(fmt::format(
      "the seed is of version {} of the randomizer, and the data of version {}; give a checkout of "
      "the seed's version as the data",
      quote(version), quote(tables.version)));
}

void readSettings(const Json& json, std::size_t worlds,
                  const std::set<std::string, std::less<>>& tricks, Seed& seed) {
  SettingsReader(json, worlds, tricks, seed).read();
}

}  // namespace smtroid::ocarina
