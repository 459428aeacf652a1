#include "region/ocarina/seeds/settings.h"

#include <fmt/format.h>

#include "region/support/error.h"
#include "region/support/lists.h"
#include "region/support/overloaded.h"

namespace smtroid::ocarina {

Settings::Settings(const Tables& tables) : tables_(&tables), allDungeons_(tables.dungeons) {
  // What the versions without these settings do.
  set("shuffle_dungeon_rewards", "reward");
  set("shuffle_base_item_pool", true);
  set("blue_warps", "dungeon");
  set("selected_adult_trade_item", Value());
  for (const auto& [name, facts] : tables.settings) set(name, facts.byDefault);
}

void Settings::leaveOpen(const std::string& name, std::vector<Value> values) {
  sortUnique(values);
  values_[name] = std::move(values);
}

const std::vector<Value>& Settings::valuesOf(std::string_view name) const {
  static const std::vector<Value> none;
  const auto found = values_.find(name);
  return found == values_.end() ? none : found->second;
}

const Value& Settings::operator[](std::string_view name) const {
  static const Value none;
  static const Value triforce = "triforce";
  if (name == "shuffle_ganon_bosskey" && on("triforce_hunt")) return triforce;
  if (name == "dungeon_shortcuts" && is("dungeon_shortcuts_choice", {"all"})) return allDungeons_;
  const auto found = values_.find(name);
  if (found == values_.end() || found->second.empty()) return none;
  if (found->second.size() == 1) return found->second.front();
  if (cases_.depth == 0) {
    throw InputError(fmt::format(
        R"(the setting {} must be known: give it one value, in "settings" or "randomized_settings")",
        name));
  }
  ++cases_.readings;
  if (cases_.supposed.contains(name)) return *cases_.supposed.at(name);
  if (cases_.unsupposed.empty()) cases_.unsupposed = found->first;
  return found->second.front();
}

void Settings::forEachCase(const std::function<void()>& run,
                           const std::function<void()>& undo) const {
  constexpr std::size_t kMostCases = 1000;
  const std::string_view outer = std::exchange(cases_.unsupposed, {});
  ++cases_.depth;
  run();
  if (const std::string_view name = std::exchange(cases_.unsupposed, {}); !name.empty()) {
    undo();
    std::vector<std::string_view> names = {name};
    std::size_t count = valuesOf(name).size();
    for (const auto& entry : cases_.supposed) {
      names.push_back(entry.first);
      count *= valuesOf(entry.first).size();
    }
    if (count > kMostCases) {
      throw InputError(fmt::format(
          R"(too many settings are not known: give one value to some of {}, in "settings" or "randomized_settings")",
          fmt::join(names, ", ")));
    }
    for (const Value& value : valuesOf(name)) {
      cases_.supposed[name] = &value;
      forEachCase(run, undo);
    }
    cases_.supposed.erase(name);
  }
  --cases_.depth;
  cases_.unsupposed = outer;
}

bool Settings::on(std::string_view name) const {
  const Value& value = (*this)[name];
  const auto* text = std::get_if<std::string>(&value);
  return isTrue(value) && (text == nullptr || *text != "off");
}

bool Settings::is(std::string_view name, std::initializer_list<std::string_view> words) const {
  return isAmong(word(name), words);
}

bool Settings::lists(std::string_view name, std::string_view member) const {
  return std::ranges::find(list(name), member) != list(name).end();
}

/// What the randomizer works out hides the setting of the same name.
std::optional<Value> Settings::forRules(std::string_view name) const {
  if (name == "shuffle_interior_entrances" || name == "shuffle_dungeon_entrances" ||
      (name == "shuffle_enemy_spawns" && has(name)))
    return on(name);
  if (name == "shuffle_special_interior_entrances")
    return is("shuffle_interior_entrances", {"all"});
  if (name == "shuffle_special_dungeon_entrances") return is("shuffle_dungeon_entrances", {"all"});
  if (name == "shuffle_silver_rupees") return !is(name, {"vanilla"});
  if (name == "keysanity") return isKeysanity();
  if (name == "skip_child_zelda") return skipsChildZelda();
  if (name == "dungeon_back_access" && has(name)) return hasBackAccess();
  if (name == "open_forest" && is(name, {"closed"}) && opensClosedForest()) return "closed_deku";
  if (name == "had_night_start")
    return is("starting_tod", {"sunset", "evening", "midnight", "witching-hour"});
  if (name == "triforce_goal_per_world" && is("triforce_hunt_mode", {"ice_percent", "blitz"}))
    return is("triforce_hunt_mode", {"blitz"}) ? 3 : 1;
  if (name == "disable_trade_revert")
    return on("shuffle_interior_entrances") || on("shuffle_overworld_entrances") ||
           on("adult_trade_shuffle");
  if (name == "entrance_shuffle")
    return checksTimeOfDay() || on("shuffle_dungeon_entrances") || on("shuffle_bosses") ||
           on("shuffle_grotto_entrances") || on("shuffle_gerudo_valley_river_exit") ||
           on("owl_drops") || on("warp_songs") || !is("blue_warps", {"vanilla", "dungeon"});
  return has(name) ? std::optional((*this)[name]) : std::nullopt;
}

bool Settings::opensClosedForest() const {
  return on("shuffle_overworld_entrances") || on("warp_songs") || on("spawn_positions") ||
         on("shuffle_hideout_entrances") || is("shuffle_interior_entrances", {"all"}) ||
         (is("logic_rules", {"advanced"}) && on("shuffle_grotto_entrances")) ||
         on("decouple_entrances") || list("mix_entrance_pools").size() > 1;
}

/// In fenhl's fork: whether a dungeon can be entered from its boss's side.
bool Settings::hasBackAccess() const {
  if (!on("dungeon_back_access")) return false;
  bool oneWays = false;
  for (const char* name : {"blue_warps", "shuffle_gerudo_valley_river_exit", "owl_drops",
                           "warp_songs", "shuffle_child_spawn", "shuffle_adult_spawn"}) {
    if (is(name, {"full"})) return true;
    oneWays = oneWays || is(name, {"balanced"});
  }
  const auto mixes = [&](std::string_view pool, std::string_view setting) {
    return lists("mix_entrance_pools", pool) && on(setting);
  };
  const bool grottos = mixes("GrottoGrave", "shuffle_grotto_entrances");
  const bool interiors = mixes("Interior", "shuffle_interior_entrances");
  return lists("mix_entrance_pools", "Boss") && is("shuffle_bosses", {"full"}) &&
         (mixes("Overworld", "shuffle_overworld_entrances") ||
          (on("decouple_entrances") &&
           (grottos || interiors || mixes("Dungeon", "shuffle_dungeon_entrances"))) ||
          (oneWays && (grottos || interiors)) ||
          (interiors &&
           (is("shuffle_interior_entrances", {"all"}) || on("shuffle_hideout_entrances"))));
}

bool Settings::checksTimeOfDay() const {
  return on("shuffle_interior_entrances") || on("shuffle_overworld_entrances") ||
         shufflesSpawn("child") || shufflesSpawn("adult");
}

bool Settings::shufflesSpawn(const std::string& age) const {
  return lists("spawn_positions", age) || on("shuffle_" + age + "_spawn");
}

bool Settings::skipsChildZelda() const {
  return startsWithLetter && !lists("shuffle_child_trade", "Zeldas Letter");
}

bool Settings::hasFreeScarecrow() const {
  return on("free_scarecrow") || is("scarecrow_behavior", {"free"});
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
  const ItemFacts& key = tables_->item("Small Key (" + ownerOf(item.name) + ")");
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
