#include "region/metroid/lower/maprando_bosses.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "region/metroid/lower/combat.h"
#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/maprando_draygon.h"
#include "region/metroid/lower/ridley.h"
#include "region/metroid/lower/shootout.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

/// His flames give back all the ammo that it takes, and some of the energy.
RequirementId phantoon(Lowering& lowering, const Enemy& boss, double proficiency) {
  const double damagePerSecond = std::lerp(10.0, 4.0, proficiency);
  const double farmedPerSecond = std::lerp(1.0, 4.0, proficiency);
  const double chancesTaken = std::lerp(0.5, 1.0, proficiency);
  std::vector<RequirementId> ways;
  const auto addWay = [&](std::optional<WeaponId> weapon, double secondsPerShot) {
    if (!weapon || boss.damageFrom[*weapon] <= 0) return;
    const double seconds = roundUp(boss.health / boss.damageFrom[*weapon]) * secondsPerShot;
    const RequirementId energy = bySuits(lowering, [&](Suits suits) {
      const double net = damagePerSecond / enemyDivisor(lowering, suits) - farmedPerSecond;
      return spendEnergy(lowering, roundDown(net * seconds));
    });
    ways.push_back(lowering.all({fire(lowering, *weapon, 0), energy}));
  };
  const Catalog& catalog = lowering.catalog();
  for (const WeaponId beam : chargedBeamsAgainst(catalog, boss)) addWay(beam, 10 / chancesTaken);
  addWay(catalog.weapons.find("Missile"), 10.0 / 3 / chancesTaken);
  addWay(catalog.weapons.find("Super"), 30);
  return lowering.any(ways);
}

Shootout shootoutWithBotwoon(Lowering& lowering, const Enemy& boss, double proficiency) {
  const double rate = std::lerp(0.3, 1.0, proficiency);
  Shootout fight(lowering, boss);
  fight.allowAmmo("Super", {std::lerp(0.3, 1.0, proficiency), 2 / rate});
  fight.allowAmmo("Missile", {std::lerp(0.2, 0.9, proficiency), 1 / rate});
  fight.allowChargedBeams({std::lerp(0.25, 0.9, proficiency), 3 / rate});
  return fight;
}

RequirementId botwoonSpitting(Lowering& lowering, const Enemy& boss, double proficiency) {
  constexpr double kSecondsPerSpit = 10;
  constexpr int kSpitDamage = 96;
  const RequirementId morph = lowering.item("Morph");
  const RequirementId gravity = lowering.item("Gravity");
  return shootoutWithBotwoon(lowering, boss, proficiency).lower([&](double seconds) {
    const auto hitBy = [&](double atWorst, double atBest) {
      const double share = std::lerp(atWorst, atBest, proficiency);
      return takeSteadyDamage(lowering,
                              std::round(share * seconds / kSecondsPerSpit) * kSpitDamage);
    };
    return lowering.any({hitBy(1, 0.25), lowering.all({gravity, hitBy(0.8, 0.2)}),
                         lowering.all({morph, hitBy(0.7, 0.125)}),
                         lowering.all({morph, gravity, hitBy(0.5, 0)})});
  });
}

RequirementId botwoonFleeing(Lowering& lowering, const Enemy& boss, double proficiency) {
  return shootoutWithBotwoon(lowering, boss, proficiency).lower([](double) { return kFree; });
}

/// The rainbow beam is in the data's own strat.
RequirementId motherBrain(Lowering& lowering, const Enemy& boss, double proficiency) {
  const double accuracy = std::lerp(0.75, 1.0, proficiency);
  const double rate = std::lerp(0.6, 1.0, proficiency);
  Shootout fight(lowering, boss);
  fight.allowAmmo("Super", {accuracy, 0.35 / rate});
  fight.allowAmmo("Missile", {accuracy, 0.17 / rate});
  fight.allowChargedBeams({accuracy, 1.1 / rate});
  return fight.lower([&](double seconds) {
    return lowering.all({patienceFor(lowering, {kUnbounded, 180, kUnbounded}, seconds),
                         takeSteadyDamage(lowering, 20 * (1 - proficiency) * seconds)});
  });
}

/// Older data fights him by `enemyKill`.
RequirementId ridley(Lowering& lowering, const Enemy& /*boss*/, double /*proficiency*/) {
  return lowerRidleyKill(lowering, {});
}

}  // namespace

std::optional<RequirementId> fightAsMapRandoDoes(Lowering& lowering, EnemyId enemy) {
  static const std::map<std::string_view, RequirementId (*)(Lowering&, const Enemy&, double)>
      fights = {{"Phantoon", phantoon},
                {"Draygon", fightDraygonAsMapRandoDoes},
                {"Botwoon 1", botwoonSpitting},
                {"Botwoon 2", botwoonFleeing},
                {"Ridley", ridley},
                {"Mother Brain 2", motherBrain}};
  if (lowering.mechanics().bosses != BossRule::MapRando) return std::nullopt;
  const Enemy& boss = lowering.catalog().enemies[enemy];
  const auto fight = fights.find(boss.name);
  if (fight == fights.end()) return std::nullopt;
  return lowering.once(Lowering::Cost::Boss, {indexOf(enemy)}, [&] {
    return fight->second(lowering, boss, lowering.skill().proficiencyAgainst(boss.name));
  });
}

}  // namespace smtroid::metroid
