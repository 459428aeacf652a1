#include "region/ocarina/seeds/unknowns.h"

#include <fmt/format.h>

#include <algorithm>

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

void fillInLayouts(Seed& seed, const Logic& logic) {
  const Settings& settings = seed.settings;
  for (const std::string& dungeon : tables().dungeons) {
    if (seed.masterQuest.contains(dungeon)) continue;
    if (!settings.is("mq_dungeons_mode", {"count", "random"})) {
      seed.masterQuest[dungeon] = settings.is("mq_dungeons_mode", {"mq"}) ||
                                  (settings.is("mq_dungeons_mode", {"specific"}) &&
                                   settings.lists("mq_dungeons_specific", dungeon));
      continue;
    }
    const std::size_t vanilla = findsIn(seed, logic.regionsOf(dungeon)).size();
    const std::size_t masterQuest = findsIn(seed, logic.regionsOf(masterQuestOf(dungeon))).size();
    if (vanilla != masterQuest) seed.masterQuest[dungeon] = masterQuest > vanilla;
  }
  std::optional<int> count;
  if (settings.is("mq_dungeons_mode", {"count"})) count = settings.number("mq_dungeons_count");
  const Words open = completeByCount(seed.masterQuest, tables().dungeons, count);
  if (open.empty()) return;
  seed.unknowns.push_back(fmt::format(R"(whether {} {} Master Quest ("dungeons"))",
                                      fmt::join(open, ", "), open.size() == 1 ? "is" : "are"));
}

void fillInTrials(Seed& seed) {
  std::optional<int> count;
  if (!seed.settings.on("trials_random")) count = seed.settings.number("trials");
  if (!completeByCount(seed.activeTrials, trialNames(), count).empty()) {
    seed.unknowns.emplace_back(R"(which trials are active ("trials"))");
  }
}

void fillInTunes(Seed& seed) {
  if (seed.settings.is("ocarina_songs", {"off"})) {
    for (const auto& [song, notes] : tables().tunes) seed.tunes.emplace(identifierOf(song), notes);
  } else if (seed.settings.on("shuffle_individual_ocarina_notes") &&
             seed.tunes.size() < tables().tunes.size()) {
    seed.unknowns.emplace_back(R"(the notes of the songs ("songs"))");
  }
}

/// No log states it, and a plentiful pool can hold two.
void fillInTradeItem(Seed& seed) {
  Settings& settings = seed.settings;
  if (settings.on("adult_trade_shuffle") || seed.source == Seed::Source::None) return;
  const Words& allowed = settings.list("adult_trade_start");
  std::vector<Value> placed;
  for (const std::string& item : allowed) {
    const auto holdsIt = [&](const auto& entry) { return entry.second.item == item; };
    if (std::ranges::any_of(seed.locations, holdsIt)) placed.emplace_back(item);
  }
  if (placed.empty() && seed.source == Seed::Source::Player) {
    placed.assign(allowed.begin(), allowed.end());
  }
  if (placed.size() == 1) settings.set("selected_adult_trade_item", placed.front());
  if (placed.size() > 1) settings.leaveOpen("selected_adult_trade_item", std::move(placed));
}

void fillInRandomSettings(Seed& seed, const std::set<std::string>& drawn) {
  Settings& settings = seed.settings;
  const auto leaveOpen = [&](const std::string& name, std::vector<Value> values) {
    if (drawn.contains(name)) return;
    settings.leaveOpen(name, std::move(values));
    seed.unknowns.push_back(fmt::format(R"(the random {} ("randomized_settings"))", name));
  };
  if (settings.is("starting_age", {"random"})) leaveOpen("starting_age", {"child", "adult"});
  if (settings.is("bridge", {"random"})) {
    leaveOpen("bridge", {"open", "vanilla", "stones", "medallions", "dungeons"});
    for (const char* name : {"bridge_stones", "bridge_medallions", "bridge_rewards"}) {
      settings.set(name, tables().settings.find(name)->second.byDefault);
    }
  }
  // Rules are monotone in the rest, so the two ends stand for all that lies between.
  if (settings.on("chicken_count_random")) leaveOpen("chicken_count", {0, 7});
  if (settings.on("big_poe_count_random")) leaveOpen("big_poe_count", {1, 10});
  if (settings.is("dungeon_shortcuts_choice", {"random"}) && !settings.on("dungeon_shortcuts")) {
    leaveOpen("dungeon_shortcuts", {Words(), tables().dungeons});
  }
}

}  // namespace

const Words& trialNames() {
  static const Words names = {"Forest", "Fire", "Water", "Spirit", "Shadow", "Light"};
  return names;
}

void fillInUnknowns(Seed& seed, const Logic& logic, const std::set<std::string>& drawn) {
  fillInLayouts(seed, logic);
  fillInTrials(seed);
  fillInTunes(seed);
  fillInTradeItem(seed);
  fillInRandomSettings(seed, drawn);
}

}  // namespace smtroid::ocarina
