// The rule change that gives charged shots from the start, which are weaker until Charge is found.
// Each weapon that needs Charge gets a twin that does not, which is allowed wherever it is.
#include <map>

#include "region/metroid/rules/need_roots.h"
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

using WeaponTwins = std::map<WeaponId, WeaponId>;

void allowTwins(const WeaponTwins& twins, std::vector<WeaponId>& weapons) {
  for (const auto& [weapon, twin] : twins) {
    if (std::ranges::count(weapons, weapon) > 0) weapons.push_back(twin);
  }
}

Weapon withoutItem(Weapon weapon, ItemId item) {
  if (std::vector<Need>* parts = needsWithin(weapon.useRequires)) {
    std::erase_if(*parts, [&](const Need& part) {
      const auto* equipment = std::get_if<need::Equipment>(&part.value);
      return equipment != nullptr && equipment->item == item;
    });
  }
  return weapon;
}

}  // namespace

void RuleEditor::addWeakCharge(const Json& value) {
  attempt([&] {
    const int divisor = asInt(value, 1, 100);
    const ItemId charge = item("Charge");
    Catalog& catalog = data_.catalog;
    WeaponTwins twins;
    for (const WeaponId id : catalog.weapons.ids()) {
      if (std::ranges::count(catalog.weapons[id].categories, "ChargedBeam") == 0) continue;
      Weapon weak = withoutItem(catalog.weapons[id], charge);
      weak.name = "Weak " + weak.name;
      weak.damage /= divisor;
      twins[id] = catalog.weapons.define(std::move(weak));
    }
    for (const EnemyId id : catalog.enemies.ids()) {
      Enemy& enemy = catalog.enemies[id];
      for (const auto& twin : twins) enemy.damageFrom.add(enemy.damageFrom[twin.first] / divisor);
      for (BossScenario& scenario : enemy.scenarios) allowTwins(twins, scenario.weapons);
    }
    const auto allowInFight = [&](Need& part) {
      if (auto* kill = std::get_if<need::EnemyKill>(&part.value)) allowTwins(twins, kill->weapons);
    };
    rewriteRoots(data_, [&](Need& root) { forEachNeed(root, allowInFight); });
  });
}

}  // namespace smtroid::metroid
