#include "region/ocarina/lower/vocabulary.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

/// Those of the versions after 8.2 and of the forks, whose effects are modelled or need not be.
bool isLaterSetting(std::string_view name) {
  static const std::set<std::string_view> names = {"add_random_starting_items",
                                                   "advanced_allowed_tricks",
                                                   "blue_warps",
                                                   "clearer_item_models",
                                                   "custom_ice_trap_count",
                                                   "custom_ice_trap_percent",
                                                   "decouple_entrances",
                                                   "dogs_anywhere",
                                                   "dungeon_back_access",
                                                   "exclusive_one_ways",
                                                   "fast_shadow_boat",
                                                   "fix_broken_actors",
                                                   "incorrect_chest_appearances",
                                                   "language",
                                                   "logic_water_gold_scale_no_entry",
                                                   "mix_entrance_pools",
                                                   "open_deku",
                                                   "plandomized_locations",
                                                   "random_starting_items_count",
                                                   "random_starting_items_exclude",
                                                   "require_gohma",
                                                   "scarecrow_behavior",
                                                   "shuffle_100_skulltula_rupee",
                                                   "shuffle_adult_spawn",
                                                   "shuffle_base_item_pool",
                                                   "shuffle_boulders",
                                                   "shuffle_child_spawn",
                                                   "shuffle_enemy_drops",
                                                   "shuffle_enemy_spawns",
                                                   "shuffle_fishies",
                                                   "shuffle_ganon_tower",
                                                   "shuffle_gerudo_fortress_heart_piece",
                                                   "shuffle_gossipstones",
                                                   "shuffle_grass",
                                                   "shuffle_items",
                                                   "special_deal_price_distribution",
                                                   "special_deal_price_max",
                                                   "special_deal_price_min",
                                                   "tcg_requires_lens",
                                                   "triforce_hunt_mode"};
  return names.contains(name);
}

Words newSettingsOf(const Logic& logic) {
  Words names = logic.tables().settingOrder;
  std::erase_if(names, [&](const std::string& name) {
    return tables().settings.contains(name) || isLaterSetting(name) || logic.mentions(name);
  });
  return names;
}

/// Items and events begin with a capital.
bool isUnknownWord(std::string_view name, const Logic& logic, const Settings& settings) {
  return name.front() >= 'a' && name.front() <= 'z' && !logic.helpers().contains(name) &&
         !isAmong(name, {"age", "at_day", "at_night", "at_dampe_time", "has_bottle"}) &&
         !logic.tricks().contains(name) && !settings.has(name) && !settings.forRules(name) &&
         !logic.events().contains(std::string(name));
}

class Warner {
 public:
  explicit Warner(const Logic& logic) : logic_(logic), settings_(logic.tables()) {
    for (const ItemFacts& item : logic.tables().items) items_.insert(identifierOf(item.name));
  }

  Words warnings() && {
    for (const auto& [name, helper] : std::map(logic_.helpers().begin(), logic_.helpers().end()))
      look(*helper.rule, &helper, *helper.position);
    for (const std::string& file : logic_.fileNames()) {
      for (const Region& region : logic_.regionsOf(file)) {
        for (const auto* entries : {&region.locations, &region.events, &region.exits}) {
          for (const Entry& entry : *entries) look(*entry.rule, nullptr, entry.position);
        }
      }
    }
    for (const std::string& name : newSettingsOf(logic_)) {
      warnings_.push_back(
          fmt::format("SettingsList.py: smtroid does not know the setting {}; a seed that changes "
                      "it gets a caveat",
                      quote(name)));
    }
    return std::move(warnings_);
  }

 private:
  void look(const Rule& rule, const Helper* helper, const JsonCursor& position) {
    const Rule* unknown = unknownIn(rule, helper, logic_, settings_);
    if (unknown != nullptr && said_.insert(unknown->name).second) {
      Words known = logic_.tables().settingOrder;
      for (const auto& entry : logic_.helpers()) known.emplace_back(entry.first);
      for (const auto& entry : builtIns()) known.emplace_back(entry.first);
      std::ranges::sort(known);
      warnings_.push_back(
          fmt::format("{}: not understood: {}", position.where(),
                      unknownName("built-in, helper or setting", unknown->name, known)));
    }
    const Rule& counted = rule.kind == Rule::Kind::Count ? rule.parts.front() : rule;
    if (isNeverHad(counted) && said_.insert(counted.name).second) {
      warnings_.push_back(fmt::format("{}: it is taken to be never had: {}", position.where(),
                                      unknownItemOrEvent(counted.name, logic_)));
    }
    if (rule.kind == Rule::Kind::Call && (rule.name == "here" || rule.name == "at"))
      look(rule.parts.back(), helper, position);
    if (rule.kind != Rule::Kind::And && rule.kind != Rule::Kind::Or && rule.kind != Rule::Kind::Not)
      return;
    for (const Rule& part : rule.parts) look(part, helper, position);
  }

  bool isNeverHad(const Rule& rule) const {
    const bool named = rule.kind == Rule::Kind::Name && rule.name.front() <= 'Z' &&
                       !logic_.helpers().contains(rule.name);
    if (!logic_.tables().fromCheckout || (!named && rule.kind != Rule::Kind::Text)) return false;
    const std::string identifier = identifierOf(rule.name);
    return !items_.contains(identifier) && !logic_.events().contains(identifier);
  }

  const Logic& logic_;
  Settings settings_;
  std::unordered_set<std::string> items_;
  std::set<std::string_view> said_;
  Words warnings_;
};

}  // namespace

const std::map<std::string_view, std::pair<std::size_t, std::size_t>>& builtIns() {
  static const std::map<std::string_view, std::pair<std::size_t, std::size_t>> all = {
      {"at", {2, 2}},
      {"can_live_dmg", {1, 3}},
      {"can_pass_boulder", {1, 1}},
      {"can_pass_boulder_types", {2, 2}},
      {"has_all_notes_for_song", {1, 1}},
      {"has_dungeon_rewards", {1, 1}},
      {"has_hearts", {1, 1}},
      {"has_medallions", {1, 1}},
      {"has_ocarina_buttons", {1, 1}},
      {"has_soul", {1, 1}},
      {"has_stones", {1, 1}},
      {"here", {1, 1}},
      {"region_has_shortcuts", {1, 1}}};
  return all;
}

void requireArguments(const Rule& call, std::size_t least, std::size_t most) {
  if (call.parts.size() >= least && call.parts.size() <= most) return;
  throw InputError(fmt::format("{} takes {}{} argument{}, and is given {}", quote(call.name),
                               least == most ? "" : "up to ", most, most == 1 ? "" : "s",
                               call.parts.size()));
}

const Rule* unknownIn(const Rule& condition, const Helper* helper, const Logic& logic,
                      const Settings& settings) {
  using Form = Rule::Kind;
  const auto isParameter = [&](const Rule& rule) {
    return helper != nullptr && rule.kind == Form::Name &&
           std::ranges::count(helper->parameters, rule.name) > 0;
  };
  const auto unknownValue = [&](const Rule& rule) {
    const bool computed =
        (rule.kind == Form::Call && rule.name != "boulder_type") || rule.kind == Form::Index;
    const bool word = rule.kind == Form::Name && !isParameter(rule);
    return computed || (word && isUnknownWord(rule.name, logic, settings)) ? &rule : nullptr;
  };
  const std::vector<Rule>& parts = condition.parts;
  if (condition.kind == Form::Name) return unknownValue(condition);
  if (condition.kind == Form::Index)
    return condition.name == "skipped_trials" ? nullptr : &condition;
  if (condition.kind == Form::Count) return unknownValue(parts[1]);
  if (condition.kind == Form::Call) {
    if (logic.helpers().contains(condition.name)) return nullptr;
    if (!builtIns().contains(condition.name)) return &condition;
    return condition.name == "here" ? nullptr : unknownValue(parts.front());
  }
  if (condition.kind < Form::Equal || condition.kind > Form::In) return nullptr;
  // A helper compares its parameter with a bare word by their spelling.
  if (isParameter(parts[0]) || isParameter(parts[1])) return nullptr;
  const Rule* left = unknownValue(parts[0]);
  return left != nullptr ? left : unknownValue(parts[1]);
}

std::string unknownItemOrEvent(std::string_view name, const Logic& logic) {
  Words known(logic.events().begin(), logic.events().end());
  for (const auto& helper : logic.helpers()) known.emplace_back(helper.first);
  for (const ItemFacts& item : logic.tables().items) known.push_back(identifierOf(item.name));
  std::ranges::sort(known);
  return unknownName("item, event or helper", name, known);
}

Words warningsAbout(const Logic& logic) { return Warner(logic).warnings(); }

Words unknownSettingsOf(const Seed& seed) {
  Words words;
  for (const std::string& name : newSettingsOf(*seed.logic)) {
    const SettingFacts& facts = seed.tables().settings.at(name);
    const std::vector<Value>& values = seed.settings.valuesOf(name);
    if (values != std::vector{facts.byDefault} && values != std::vector{facts.absent})
      words.push_back("the setting " + quote(name));
  }
  return words;
}

}  // namespace smtroid::ocarina
