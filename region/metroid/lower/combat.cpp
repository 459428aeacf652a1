#include "region/metroid/lower/combat.h"

#include <algorithm>

#include "region/metroid/lower/bosses.h"
#include "region/metroid/lower/maprando_bosses.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

const need::Supplies* asAmmoCost(const Need& need) {
  const auto* supplies = std::get_if<need::Supplies>(&need.value);
  return supplies != nullptr && supplies->op == need::Supplies::Op::Consume ? supplies : nullptr;
}

RequirementId repeated(Lowering& lowering, const Need& need, int times,
                       const std::vector<Supply>& farmable) {
  if (const need::Supplies* cost = asAmmoCost(need)) {
    const int total = roundUp(static_cast<double>(lowering.value(cost->amount)) * times);
    return when(std::ranges::count(farmable, cost->supply) == 0,
                lowerSupplies(lowering, cost->op, cost->supply, total));
  }
  std::vector<RequirementId> parts;
  if (const auto* all = std::get_if<need::All>(&need.value)) {
    for (const Need& part : all->parts) parts.push_back(repeated(lowering, part, times, farmable));
  } else {
    parts.assign(static_cast<std::size_t>(std::min(times, kMaxLevel)), lowering.lower(need, {}));
  }
  return lowering.all(parts);
}

class Killer {
 public:
  Killer(Lowering& lowering, const need::EnemyKill& kill, const Site& site)
      : lowering_(lowering), catalog_(lowering.catalog()), kill_(kill), site_(site) {}

  /// Each enemy on its own, or some shots that hit them all and then each that is left.
  RequirementId group(const std::vector<EnemyId>& enemies) {
    std::vector<RequirementId> ways = {each(enemies)};
    for (const WeaponId weapon : kill_.weapons) {
      if (!catalog_.weapons[weapon].hitsGroup || enemies.size() < 2) continue;
      for (const EnemyId toughest : enemies) {
        const std::optional<int> shots = shotsToKill(toughest, weapon);
        if (!shots) continue;
        std::vector<EnemyId> left = enemies;
        std::erase_if(left, [&](EnemyId enemy) {
          return shotsToKill(enemy, weapon).value_or(*shots + 1) <= *shots;
        });
        ways.push_back(
            lowering_.all({fire(lowering_, weapon, *shots, kill_.farmable), each(left)}));
      }
    }
    return lowering_.any(ways);
  }

 private:
  /// Absent if the weapon does nothing, or the enemy is not killed by counting shots.
  std::optional<int> shotsToKill(EnemyId id, WeaponId weapon) const {
    const Enemy& enemy = catalog_.enemies[id];
    if (enemy.damageFrom[weapon] <= 0 || !enemy.scenarios.empty() || !enemy.understood) {
      return std::nullopt;
    }
    return std::max(1, roundUp(enemy.health / enemy.damageFrom[weapon]));
  }

  RequirementId each(const std::vector<EnemyId>& enemies) {
    std::vector<RequirementId> parts;
    for (std::size_t at = 0; at < enemies.size(); ++at) {
      parts.push_back(at > 0 && enemies[at] == enemies[at - 1] ? parts.back() : one(enemies[at]));
    }
    return lowering_.all(parts);
  }

  RequirementId one(EnemyId id) {
    const Enemy& enemy = catalog_.enemies[id];
    if (!enemy.understood) return lowering_.add(Unmodelled{});
    if (const auto fight = fightAsMapRandoDoes(lowering_, id)) return *fight;
    if (!enemy.scenarios.empty()) return fightBoss(lowering_, enemy, kill_.weapons, site_);
    std::vector<RequirementId> ways;
    for (const WeaponId weapon : kill_.weapons) {
      if (const auto shots = shotsToKill(id, weapon)) {
        ways.push_back(fire(lowering_, weapon, *shots, kill_.farmable));
      }
    }
    addSupersThenMissiles(id, ways);
    return lowering_.any(ways);
  }

  void addSupersThenMissiles(EnemyId id, std::vector<RequirementId>& ways) {
    constexpr int kMostMixes = 200;
    const auto allowed = [&](std::string_view name) {
      const auto weapon = catalog_.weapons.find(name);
      const bool works =
          weapon && std::ranges::count(kill_.weapons, *weapon) > 0 && shotsToKill(id, *weapon);
      return works ? weapon : std::nullopt;
    };
    const auto super = allowed("Super");
    const auto missile = allowed("Missile");
    if (!super || !missile) return;
    const Enemy& enemy = catalog_.enemies[id];
    for (int supers = 1; supers < std::min(*shotsToKill(id, *super), kMostMixes); ++supers) {
      const double left = enemy.health - supers * enemy.damageFrom[*super];
      ways.push_back(lowering_.all(
          {fire(lowering_, *super, supers, kill_.farmable),
           fire(lowering_, *missile, roundUp(left / enemy.damageFrom[*missile]), kill_.farmable)}));
    }
  }

  Lowering& lowering_;
  const Catalog& catalog_;
  const need::EnemyKill& kill_;
  const Site& site_;
};

}  // namespace

double damageTo(Lowering& lowering, const Enemy& enemy, WeaponId weapon) {
  const bool doubled = enemy.name.starts_with("Mother Brain") &&
                       lowering.catalog().weapons[weapon].name == "Super" &&
                       lowering.helper("h_SupersDoubleDamageMotherBrain", kNever) == kFree;
  return enemy.damageFrom[weapon] * (doubled ? 2 : 1);
}

std::optional<Supply> ammoOf(const Weapon& weapon) {
  std::optional<Supply> ammo;
  forEachNeed(weapon.shotRequires, [&](const Need& need) {
    if (const need::Supplies* cost = asAmmoCost(need)) ammo = cost->supply;
  });
  return ammo;
}

RequirementId fire(Lowering& lowering, WeaponId weapon, int shots,
                   const std::vector<Supply>& farmable) {
  const Weapon& info = lowering.catalog().weapons[weapon];
  const auto cost = [&] {
    return lowering.all({lowering.lower(info.useRequires, {}),
                         repeated(lowering, info.shotRequires, shots, farmable)});
  };
  if (!farmable.empty()) return cost();
  return lowering.once(Lowering::Cost::Shots, {indexOf(weapon), static_cast<std::size_t>(shots)},
                       cost);
}

RequirementId lowerEnemyKill(Lowering& lowering, const need::EnemyKill& kill, const Site& site) {
  Killer killer(lowering, kill, site);
  std::vector<RequirementId> groups;
  for (std::size_t at = 0; at < kill.groups.size(); ++at) {
    const bool again = at > 0 && kill.groups[at] == kill.groups[at - 1];
    groups.push_back(again ? groups.back() : killer.group(kill.groups[at]));
  }
  return lowering.all(groups);
}

}  // namespace smtroid::metroid
