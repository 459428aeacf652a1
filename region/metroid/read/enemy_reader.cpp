#include "region/metroid/read/enemy_reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace smtroid::metroid {
namespace {

/// Zero if the key is absent.
double amountAt(const JsonCursor& object, std::string_view key) {
  const auto value = object.find(key);
  return value ? readSize(*value) : 0;
}

DropYield readDropTable(Unknowns& unknowns, const JsonCursor& enemy, std::string_view key) {
  const auto table = enemy.find(key);
  if (!table) return {};
  unknowns.onlyKeys(*table,
                    {"noDrop", "smallEnergy", "bigEnergy", "missile", "super", "powerBomb"});
  constexpr double kOutOf = 102;
  const auto expected = [&](std::string_view kind, int gives) {
    return gives * amountAt(*table, kind) / kOutOf;
  };
  return {expected("smallEnergy", 5), expected("bigEnergy", 20), expected("missile", 2),
          expected("super", 1), expected("powerBomb", 1)};
}

bool isOrBelongsTo(const Weapon& weapon, std::string_view name) {
  return weapon.name == name || std::ranges::count(weapon.categories, name) > 0;
}

double damageFrom(const Weapon& weapon, const JsonCursor& enemy) {
  for (const JsonCursor& name : enemy.list("invul")) {
    if (isOrBelongsTo(weapon, name.string())) return 0;
  }
  double damage = weapon.damage;
  for (const JsonCursor& multiplier : enemy.list("damageMultipliers")) {
    if (isOrBelongsTo(weapon, multiplier["weapon"].string()))
      damage *= amountAt(multiplier, "value");
  }
  return damage;
}

}  // namespace

Weapon declareWeapon(const JsonCursor& at) {
  Weapon weapon{at["name"].text(), static_cast<int>(amountAt(at, "damage")),
                std::max(1, static_cast<int>(amountAt(at, "cooldownFrames"))),
                isOn(at, "situational"), isOn(at, "hitsGroup")};
  for (const JsonCursor& category : at.list("categories")) {
    weapon.categories.push_back(category.text());
  }
  return weapon;
}

void defineWeapon(NeedReader& reader, const JsonCursor& at, Weapon& weapon) {
  weapon.useRequires = reader.read(at, "useRequires");
  weapon.shotRequires = reader.read(at, "shotRequires");
  if (!reader.unknowns().onlyKeys(at, {"id", "name", "damage", "cooldownFrames", "situational",
                                       "hitsGroup", "categories", "useRequires", "shotRequires"})) {
    weapon.useRequires = {need::Unknown{}};
    weapon.shotRequires = {};
  }
}

Enemy readEnemy(Unknowns& unknowns, const JsonCursor& at, const Catalog& catalog) {
  const std::size_t unknownBefore = unknowns.count();
  unknowns.onlyKeys(at, {"id", "name", "attacks", "hp", "amountOfDrops", "drops", "farmableDrops",
                         "dims", "freezable", "grapplable", "invul", "damageMultipliers", "areas"});
  Enemy enemy{at["name"].text(), static_cast<int>(amountAt(at, "hp"))};
  for (const JsonCursor& attack : at.list("attacks")) {
    unknowns.onlyKeys(attack, {"name", "baseDamage", "affectedByVaria", "affectedByGravity"});
    enemy.attacks.push_back(
        {attack["name"].text(), static_cast<int>(amountAt(attack, "baseDamage")),
         isNotOff(attack, "affectedByVaria"), isNotOff(attack, "affectedByGravity")});
  }
  for (const JsonCursor& multiplier : at.list("damageMultipliers")) {
    unknowns.onlyKeys(multiplier, {"weapon", "value"});
  }
  for (const Weapon& weapon : catalog.weapons) enemy.damageFrom.add(damageFrom(weapon, at));
  if (const auto count = at.find("amountOfDrops")) enemy.dropCount = readSize(*count);
  enemy.drops = readDropTable(unknowns, at, "drops");
  enemy.particleDrops = readDropTable(unknowns, at, "farmableDrops");
  enemy.understood = unknowns.count() == unknownBefore;
  return enemy;
}

void readBossScenario(NeedReader& reader, const JsonCursor& at, Enemy& boss) {
  // Every combination of these is worked out on its own.
  constexpr std::size_t kMostConditions = 12;
  const auto expectKeys = [&](const JsonCursor& object,
                              std::initializer_list<std::string_view> keys) {
    if (!reader.unknowns().onlyKeys(object, keys)) boss.understood = false;
  };
  expectKeys(at, {"id", "name", "boss", "requires", "explicitWeapons", "excludedWeapons",
                  "bossDodgeRate", "attackOpportunityDuration", "particleFrequencyFrames",
                  "damageWindows", "incomingDamage"});
  BossScenario scenario{reader.read(at, "requires"),
                        reader.weapons(at),
                        amountAt(at, "bossDodgeRate"),
                        amountAt(at, "attackOpportunityDuration"),
                        amountAt(at, "particleFrequencyFrames"),
                        {},
                        {}};
  if (scenario.dodgePercent >= 100) at["bossDodgeRate"].fail("bossDodgeRate must be below 100");
  for (const JsonCursor& window : at.list("damageWindows")) {
    expectKeys(window, {"name", "windowPercent", "requires"});
    scenario.windows.push_back(
        {amountAt(window, "windowPercent"), reader.read(window, "requires")});
  }
  for (const JsonCursor& hit : at.list("incomingDamage")) {
    expectKeys(hit, {"name", "attack", "frequencyFrames", "avoidingRequires"});
    if (hit["frequencyFrames"].number() < 1) hit.fail("frequencyFrames must be at least 1");
    const auto avoidance = hit.find("avoidingRequires");
    scenario.incoming.push_back({NeedReader::attack(boss, hit["attack"]),
                                 hit["frequencyFrames"].number(),
                                 avoidance ? reader.read(*avoidance) : Need{need::Any{}}});
  }
  if (scenario.windows.size() + scenario.incoming.size() > kMostConditions) {
    failPastLimit(at,
                  fmt::format("a scenario may have at most {} damage windows and attacks together",
                              kMostConditions));
  }
  boss.scenarios.push_back(std::move(scenario));
}

}  // namespace smtroid::metroid
