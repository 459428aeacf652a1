#include "region/ocarina/seeds/unknowns.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/ocarina/seeds/shuffled_sites.h"

namespace smtroid::ocarina {
namespace {

/// Fills in the names that are missing where the count leaves no choice. Returns those still open.
Words completeByCount(std::map<std::string, bool>& chosen, const Words& names,
                      std::optional<int> count) {
  Words open;
  int left = count.value_or(0);
  for (const std::string& name : names) {
    if (!chosen.contains(name)) open.push_back(name);
    if (chosen.contains(name) && chosen.at(name)) --left;
  }
  if (!count || (left > 0 && left < std::ssize(open))) return open;
  for (const std::string& name : open) chosen[name] = left > 0;
  return {};
}

std::set<std::string_view> findsIn(const Seed& seed, const std::vector<Region>& regions) {
  std::set<std::string_view> finds;
  for (const Region& region : regions) {
    for (const Entry& location : region.locations) {
      if (seed.locations.contains(std::string(location.name))) finds.insert(location.name);
    }
  }
  return finds;
}

void fillInLayouts(Seed& seed) {
  const Settings& settings = seed.settings;
  const Logic& logic = *seed.logic;
  for (const std::string& dungeon : seed.tables().dungeons) {
    if (seed.masterQuest.contains(dungeon)) continue;
    const auto mayBe = [&](std::string_view layout) {
      return settings.ever([&] {
        if (!settings.is("mq_dungeons_mode", {"specific"}))
          return settings.is("mq_dungeons_mode", {layout, "count", "random"});
        return settings.lists("mq_dungeons_specific", dungeon) == (layout == "mq");
      });
    };
    if (!mayBe("mq") || !mayBe("vanilla")) {
      seed.masterQuest[dungeon] = mayBe("mq");
      continue;
    }
    const std::size_t vanilla = findsIn(seed, logic.regionsOf(dungeon)).size();
    const std::size_t masterQuest = findsIn(seed, logic.regionsOf(masterQuestOf(dungeon))).size();
    if (vanilla != masterQuest) seed.masterQuest[dungeon] = masterQuest > vanilla;
  }
  std::optional<int> count;
  if (settings.always([&] { return settings.is("mq_dungeons_mode", {"count"}); }) &&
      !settings.isOpen("mq_dungeons_count"))
    count = settings.number("mq_dungeons_count");
  const Words open = completeByCount(seed.masterQuest, seed.tables().dungeons, count);
  if (open.empty()) return;
  seed.unknowns.push_back(fmt::format(R"(whether {} {} Master Quest ("dungeons"))",
                                      fmt::join(open, ", "), open.size() == 1 ? "is" : "are"));
}

void fillInTrials(Seed& seed) {
  std::optional<int> count;
  const Settings& settings = seed.settings;
  if (!settings.isOpen("trials") && !settings.ever([&] { return settings.on("trials_random"); }))
    count = settings.number("trials");
  if (!completeByCount(seed.activeTrials, trialNames(), count).empty()) {
    seed.unknowns.emplace_back(R"(which trials are active ("trials"))");
  }
}

void fillInTunes(Seed& seed) {
  const Settings& settings = seed.settings;
  const auto& tunes = seed.tables().tunes;
  if (!settings.ever([&] { return settings.on("ocarina_songs"); })) {
    for (const auto& [song, notes] : tunes) seed.tunes.emplace(identifierOf(song), notes);
  } else if (settings.ever([&] { return settings.on("shuffle_individual_ocarina_notes"); }) &&
             seed.tunes.size() < tunes.size()) {
    seed.unknowns.emplace_back(R"(the notes of the songs ("songs"))");
  }
}

bool isPlaced(const Seed& seed, const std::string& item) {
  return seed.abroad.contains(item) || std::ranges::any_of(seed.locations, [&](const auto& entry) {
           return entry.second.item == item && entry.second.owner == seed.world;
         });
}

/// No log states it. A plentiful pool can hold two, and one that the player starts with is in none.
void fillInTradeItem(Seed& seed) {
  Settings& settings = seed.settings;
  if (seed.source == Seed::Source::None) return;
  std::vector<Value> possible;
  for (const Words& allowed : settings.inEveryCase([&] {
         return settings.on("adult_trade_shuffle") ? Words() : settings.list("adult_trade_start");
       })) {
    Words items = allowed;
    std::erase_if(items, [&](const std::string& item) { return !isPlaced(seed, item); });
    if (items.empty()) {
      items = allowed;
      std::erase_if(items, [&](const std::string& item) {
        return seed.source == Seed::Source::Log && !seed.startingItems.contains(item);
      });
    }
    if (items.empty()) possible.emplace_back();
    possible.insert(possible.end(), items.begin(), items.end());
  }
  settings.leaveOpen("selected_adult_trade_item", std::move(possible));
}

void fillInRandomSettings(Seed& seed) {
  Settings& settings = seed.settings;
  const auto replaceRandom = [&](const std::string& name, std::vector<Value> values) {
    std::vector<Value> others = settings.valuesOf(name);
    if (std::erase(others, Value("random")) == 0) return false;
    values.insert(values.end(), others.begin(), others.end());
    settings.leaveOpen(name, std::move(values));
    return true;
  };
  replaceRandom("starting_age", {"child", "adult"});
  replaceRandom("starting_tod", {"noon", "midnight"});
  if (replaceRandom("bridge", {"open", "vanilla", "stones", "medallions", "dungeons"})) {
    for (const char* name : {"bridge_stones", "bridge_medallions", "bridge_rewards"}) {
      if (settings.has(name))
        settings.set(name, seed.tables().settings.find(name)->second.byDefault);
    }
  }
  // Rules are monotone in the rest, so the two ends stand for all that lies between.
  const auto leaveOpenIf = [&](const std::string& flag, const Value& value, const std::string& name,
                               std::vector<Value> ends) {
    if (seed.drawn.contains(name) || std::ranges::count(settings.valuesOf(flag), value) == 0)
      return;
    settings.leaveOpen(name, std::move(ends));
  };
  leaveOpenIf("chicken_count_random", true, "chicken_count", {0, 7});
  leaveOpenIf("big_poe_count_random", true, "big_poe_count", {1, 10});
  if (settings.valuesOf("dungeon_shortcuts") == std::vector<Value>{Words()}) {
    leaveOpenIf("dungeon_shortcuts_choice", "random", "dungeon_shortcuts",
                {Words(), seed.tables().dungeons});
  }
  if (settings.valuesOf("key_rings") == std::vector<Value>{Words()}) {
    leaveOpenIf("key_rings_choice", "random", "key_rings",
                {Words(), seed.tables().keyRingOwners()});
  }
}

/// The randomizer lists every shuffled location. A version that we have not seen may leave other
/// ones unshuffled than we think, so a log that names its version need have only the usual kinds.
bool listsEveryItem(const Seed& seed) {
  Words files = {"Overworld", "Bosses"};
  for (const auto& [dungeon, masterQuest] : seed.masterQuest)
    files.push_back(masterQuest ? masterQuestOf(dungeon) : dungeon);
  for (const std::string& file : files) {
    for (const Region& region : seed.logic->regionsOf(file)) {
      for (const Entry& entry : region.locations) {
        const Site site = siteAt(entry, 0, seed.tables());
        const std::string_view type = site.facts->type;
        if (seed.locations.contains(site.name) ||
            (seed.listsEntrances && type != "Chest" && type != "Song" && type != "BossHeart"))
          continue;
        if (seed.settings.always([&] { return isShuffled(site, region, seed.settings); }))
          return false;
      }
    }
  }
  return seed.masterQuest.size() == seed.tables().dungeons.size();
}

/// A log with random settings omits these two, but its locations show what they can have been.
void narrowByLocations(Seed& seed) {
  const auto narrow = [&](const std::string& name, const auto& fits) {
    std::vector<Value> values = seed.settings.valuesOf(name);
    std::erase_if(values, [&](const Value& value) {
      const auto* word = std::get_if<std::string>(&value);
      return word != nullptr && !fits(*word);
    });
    if (!values.empty()) seed.settings.leaveOpen(name, std::move(values));
  };
  narrow("shuffle_ganon_bosskey", [&](const std::string& mode) {
    return placesGanonsKey(mode) == isPlaced(seed, "Boss Key (Ganons Castle)") &&
           (mode == "vanilla") != seed.locations.contains("Ganons Tower Boss Key Chest") &&
           (mode == "on_lacs") != seed.locations.contains("ToT Light Arrows Cutscene");
  });
  const bool withBosses = std::ranges::all_of(seed.locations, [&](const auto& entry) {
    return seed.tables().item(entry.second.item).type != "DungeonReward" ||
           seed.tables().locations.at(entry.first).type == "Boss";
  });
  narrow("shuffle_dungeon_rewards", [&](const std::string& mode) {
    return withBosses == (mode == "vanilla" || mode == "reward");
  });
}

}  // namespace

const Words& trialNames() {
  static const Words names = {"Forest", "Fire", "Water", "Spirit", "Shadow", "Light"};
  return names;
}

void fillInUnknowns(std::vector<Seed>& seeds) {
  for (Seed& seed : seeds) {
    fillInRandomSettings(seed);
    fillInLayouts(seed);
    fillInTrials(seed);
    fillInTunes(seed);
  }
  const bool partial =
      seeds.front().source == Seed::Source::Log && !std::ranges::all_of(seeds, listsEveryItem);
  for (Seed& seed : seeds) {
    if (partial) seed.source = Seed::Source::Player;
    if (partial) seed.listsEntrances = false;
    if (seed.source == Seed::Source::Log) narrowByLocations(seed);
    fillInTradeItem(seed);
    Words open = seed.tables().settingOrder;
    std::erase_if(open, [&](const std::string& name) { return !seed.settings.isOpen(name); });
    if (open.empty()) continue;
    seed.unknowns.push_back(fmt::format(R"(the setting{} {} ("randomized_settings"))",
                                        open.size() == 1 ? "" : "s", fmt::join(open, ", ")));
  }
}

}  // namespace smtroid::ocarina
