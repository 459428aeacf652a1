// The rule changes that hold for the whole game: items, helpers, techs, drops, the start, the goal.
#include <fmt/core.h>

#include <utility>

#include "region/metroid/read/renames.h"
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

constexpr int kMostOfAnItem = 250;

template <class Id, class Definition>
void declare(Table<Id, Definition>& table, const Json& names) {
  for (const std::string& name : asStrings(names)) {
    if (!table.find(name)) table.define({name});
  }
}

}  // namespace

void RuleEditor::addItems(const Json& names) { declare(data_.catalog.equipment, names); }
void RuleEditor::addFlags(const Json& names) { declare(data_.catalog.flags, names); }
void RuleEditor::addHelpers(const Json& names) { declare(data_.catalog.helpers, names); }

void RuleEditor::setPacks(const Json& sizes) {
  forEachNamed(sizes, [&](const std::string& name, const Json& size) {
    Equipment& pack = data_.catalog.equipment[item(name)];
    if (!pack.expands) throw InputError("this item raises no capacity");
    pack.amount = asInt(size, 0, 1000);
  });
}

void RuleEditor::setPool(const Json& counts) {
  forEachNamed(counts, [&](const std::string& name, const Json& count) {
    effects_.pool.insert_or_assign(item(name), asInt(count, 0, kMostOfAnItem));
  });
}

/// The data's own suit helpers follow the rule, unless `helpers` says otherwise.
void RuleEditor::setSuits(const Json& name) {
  // In the order of SuitRule.
  const auto rule = idAt<SuitRule>(positionAmong(
      "suit rule", asString(name), {"vanilla", "balanced", "progressive", "maprando"}));
  if (rule == effects_.mechanics.suits) return;
  effects_.mechanics.suits = rule;

  const Json either = {{"or", Json::array({"Varia", "Gravity"})}};
  const Json both = Json::array({"Varia", "Gravity"});
  const bool halving = rule == SuitRule::Progressive || rule == SuitRule::MapRando;
  const bool gravityResistsHeat = rule == SuitRule::Vanilla || rule == SuitRule::Progressive;
  Json helpers;
  helpers["h_heatProof"] = rule == SuitRule::Vanilla ? either : "Varia";
  helpers["h_heatResistant"] = gravityResistsHeat ? either : "Varia";
  helpers["h_lavaProof"] = rule == SuitRule::MapRando ? both : "Gravity";
  helpers["h_fullEnemyDamageReduction"] = halving ? both : "Gravity";
  helpers["h_partialSpikeDamageReduction"] = rule == SuitRule::Balanced ? "Varia" : either;
  const bool optional = std::exchange(optional_, true);
  setHelpers(helpers);
  optional_ = optional;
}

void RuleEditor::setBosses(const Json& name) {
  const std::string rule = spelt("boss rule", asString(name), {"vanilla", "maprando"});
  effects_.mechanics.bosses = rule == "vanilla" ? BossRule::Vanilla : BossRule::MapRando;
}

void RuleEditor::setHelpers(const Json& helpers) {
  forEachNamed(helpers, [&](const std::string& name, const Json& requirement) {
    const auto helper = findHelper(data_.catalog, name);
    if (!helper) throw InputError(unknownName("helper", name, data_.catalog.helpers.names()));
    data_.catalog.helpers[*helper].need = need(requirement);
  });
}

void RuleEditor::restrictTechs(const Json& techs) {
  forEachNamed(techs, [&](const std::string& name, const Json& requirement) {
    // Not `otherRequires`, which {"tech": name} would skip.
    Need& own = data_.catalog.techs[tech(name)].techRequires;
    own = {need::All{{own, need(requirement)}}};
  });
}

void RuleEditor::scaleDrops(const Json& factors) {
  const std::map<std::string, double DropYield::*> kinds = {
      {"smallEnergy", &DropYield::smallEnergy},
      {"bigEnergy", &DropYield::bigEnergy},
      {"missiles", &DropYield::missiles},
      {"supers", &DropYield::supers},
      {"powerBombs", &DropYield::powerBombs}};
  const Json known =
      withKnownKeys(factors, {"smallEnergy", "bigEnergy", "missiles", "supers", "powerBombs"});
  forEachNamed(known, [&](const std::string& kind, const Json& value) {
    const double factor = asNumber(value, 0, 100);
    for (const EnemyId id : data_.catalog.enemies.ids()) {
      Enemy& enemy = data_.catalog.enemies[id];
      enemy.drops.*kinds.at(kind) *= factor;
      enemy.particleDrops.*kinds.at(kind) *= factor;
    }
  });
}

void RuleEditor::addStartingItems(const Json& counts) {
  std::vector<ItemId>& held = data_.catalog.startingItems;
  const auto add = [&](const std::string& name, int count) {
    const ItemId added = item(name);
    if (std::ranges::count(held, added) + count > kMostOfAnItem) {
      throw InputError(fmt::format("the start has more than {} of {}", kMostOfAnItem, quote(name)));
    }
    held.insert(held.end(), static_cast<std::size_t>(count), added);
  };
  if (!counts.is_object()) {
    for (const std::string& name : asStrings(counts)) attempt([&] { add(name, 1); });
    return;
  }
  forEachNamed(counts, [&](const std::string& name, const Json& count) {
    add(name, asInt(count, 0, kMostOfAnItem));
  });
}

void RuleEditor::addStartingFlags(const Json& names) {
  for (const std::string& name : asStrings(names)) {
    attempt([&] { data_.catalog.startingFlags.push_back(flags(name).front()); });
  }
}

void RuleEditor::setGoal(const Json& requirement) {
  attempt([&] { effects_.mechanics.goal = need(requirement); });
}

void RuleEditor::scaleHeat(const Json& factor) {
  effects_.mechanics.heatFactor = asNumber(factor, 0, 100);
  if (effects_.mechanics.heatFactor > 0) return;
  for (const char* name : {"h_heatProof", "h_heatResistant"}) {
    if (const auto helper = findHelper(data_.catalog, name))
      data_.catalog.helpers[*helper].need = {};
  }
}

}  // namespace smtroid::metroid
