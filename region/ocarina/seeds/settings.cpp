#include "region/ocarina/seeds/settings.h"

#include <algorithm>

#include "region/support/overloaded.h"

namespace smtroid::ocarina {

Settings::Settings(Value SettingFacts::*which) {
  for (const auto& [name, facts] : tables().settings) values_[name] = facts.*which;
  values_["selected_adult_trade_item"] = Value();
}

void Settings::leaveOpen(const std::string& name, std::vector<Value> values) {
  open_[name] = std::move(values);
}

void Settings::settle(bool startsWithLetter) {
  if (is("dungeon_shortcuts_choice", {"all"})) set("dungeon_shortcuts", tables().dungeons);
  if (on("triforce_hunt")) set("shuffle_ganon_bosskey", "triforce");
  const bool overworld = on("shuffle_overworld_entrances");
  const bool dropsAnywhere = overworld || on("warp_songs") || on("spawn_positions");
  if (is("open_forest", {"closed"}) && (dropsAnywhere || on("shuffle_hideout_entrances") ||
                                        is("shuffle_interior_entrances", {"all"}))) {
    set("open_forest", "closed_deku");
  }

  const bool interiors = !is("shuffle_interior_entrances", {"off"});
  const bool dungeons = !is("shuffle_dungeon_entrances", {"off"});
  derived_["shuffle_interior_entrances"] = interiors;
  derived_["shuffle_dungeon_entrances"] = dungeons;
  derived_["shuffle_silver_rupees"] = !is("shuffle_silver_rupees", {"vanilla"});
  derived_["entrance_shuffle"] = interiors || dungeons || dropsAnywhere ||
                                 !is("shuffle_bosses", {"off"}) || on("shuffle_grotto_entrances") ||
                                 on("shuffle_gerudo_valley_river_exit") || on("owl_drops");
  set("keysanity", !is("shuffle_smallkeys", {"vanilla", "dungeon"}));
  set("disable_trade_revert", interiors || overworld || on("adult_trade_shuffle"));
  set("skip_child_zelda", startsWithLetter && !lists("shuffle_child_trade", "Zeldas Letter"));
  set("had_night_start", is("starting_tod", {"sunset", "evening", "midnight", "witching-hour"}));
}

bool Settings::is(std::string_view name, std::initializer_list<std::string_view> words) const {
  return std::ranges::find(words, word(name)) != words.end();
}

bool Settings::lists(std::string_view name, std::string_view member) const {
  return std::ranges::find(list(name), member) != list(name).end();
}

const Value* Settings::forRules(std::string_view name) const {
  if (const auto found = derived_.find(name); found != derived_.end()) return &found->second;
  const auto found = values_.find(name);
  return found == values_.end() ? nullptr : &found->second;
}

const std::vector<Value>* Settings::openValues(std::string_view name) const {
  const auto found = open_.find(name);
  return found == open_.end() ? nullptr : &found->second;
}

bool Settings::checksTimeOfDay() const {
  return !is("shuffle_interior_entrances", {"off"}) || on("shuffle_overworld_entrances") ||
         on("spawn_positions");
}

std::string Settings::bundleOf(const ItemFacts& item) const {
  const bool key = item.type.ends_with("SmallKey");
  if ((!key && item.type != "SilverRupee") || shuffleOf(item) == "vanilla") return item.name;
  const std::string owner = ownerOf(item.name);
  const std::string setting = key ? "key_rings" : "silver_rupee_pouches";
  const bool loneKey = item.type == "HideoutSmallKey" && is("gerudo_fortress", {"fast"});
  if (loneKey || (!is(setting + "_choice", {"all"}) && !lists(setting, owner))) return item.name;
  return (key ? "Small Key Ring (" : "Silver Rupee Pouch (") + owner + ")";
}

bool Settings::comesWithKeyRing(const ItemFacts& item) const {
  if (item.type != "BossKey" || !on("keyring_give_bk") || ownerOf(item.name).empty()) return false;
  const ItemFacts& key = tables().item("Small Key (" + ownerOf(item.name) + ")");
  return bundleOf(key) != key.name;
}

std::string_view Settings::shuffleOf(const ItemFacts& item) const {
  static const std::map<std::string_view, std::string_view> byType = {
      {"SmallKey", "shuffle_smallkeys"},
      {"BossKey", "shuffle_bosskeys"},
      {"GanonBossKey", "shuffle_ganon_bosskey"},
      {"HideoutSmallKey", "shuffle_hideoutkeys"},
      {"TCGSmallKey", "shuffle_tcgkeys"},
      {"SilverRupee", "shuffle_silver_rupees"},
      {"DungeonReward", "shuffle_dungeon_rewards"},
      {"Map", "shuffle_mapcompass"},
      {"Compass", "shuffle_mapcompass"}};
  const auto setting = byType.find(item.type);
  return setting == byType.end() ? std::string_view() : word(setting->second);
}

bool Settings::isTrue(const Value& value) {
  return std::visit(Overloaded{[](std::monostate) { return false; }, [](bool flag) { return flag; },
                               [](int count) { return count != 0; },
                               [](const auto& several) { return !several.empty(); }},
                    value);
}

std::string ownerOf(std::string_view item) {
  const std::size_t open = item.find('(');
  if (open == std::string_view::npos) return "";
  return std::string(item.substr(open + 1, item.find(')') - open - 1));
}

}  // namespace smtroid::ocarina
