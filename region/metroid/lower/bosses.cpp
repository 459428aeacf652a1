#include "region/metroid/lower/bosses.h"

#include <algorithm>

#include "region/metroid/lower/combat.h"
#include "region/metroid/lower/damage.h"

namespace smtroid::metroid {
namespace {

struct Volley {
  WeaponId weapon;
  int attacks;
};
using Plan = std::vector<Volley>;

/// Some of a list of requirements, met.
struct Subset {
  RequirementId guard;
  std::vector<bool> met;
};

std::vector<Subset> subsetsOf(Lowering& lowering, const std::vector<RequirementId>& conditions) {
  std::vector<Subset> subsets = {{kFree, {}}};
  for (const RequirementId condition : conditions) {
    std::vector<Subset> longer;
    for (const Subset& subset : subsets) {
      for (const bool met : {false, true}) {
        if (condition == (met ? kNever : kFree)) continue;
        longer.push_back({lowering.all({subset.guard, when(met, condition)}), subset.met});
        longer.back().met.push_back(met);
      }
    }
    subsets = std::move(longer);
  }
  return subsets;
}

class Fight {
 public:
  Fight(Lowering& lowering, const Enemy& boss, const BossScenario& scenario, const Site& site)
      : lowering_(lowering), boss_(boss), scenario_(scenario), heated_(site.heated) {
    const double proficiency = lowering.skill().proficiencyAgainst(boss.name);
    accuracy_ = std::min(1.0, 0.8 + 0.4 * proficiency);
    hitShare_ = std::min(1.0, 2 * (1 - proficiency));
    std::vector<RequirementId> conditions;
    for (const auto& window : scenario.windows)
      conditions.push_back(lowering.lower(window.need, {}));
    windows_ = subsetsOf(lowering, conditions);
    conditions.clear();
    for (const auto& hit : scenario.incoming)
      conditions.push_back(lowering.lower(hit.avoidedBy, {}));
    dodges_ = subsetsOf(lowering, conditions);
  }

  /// With the weapon alone or, for Missiles, after any number of Supers.
  RequirementId with(WeaponId weapon, const std::vector<WeaponId>& allowed) {
    std::vector<RequirementId> ways = {follow({{weapon, attacksFor(weapon, boss_.health)}})};
    const auto super = lowering_.catalog().weapons.find("Super");
    if (lowering_.catalog().weapons[weapon].name == "Missile" && super &&
        std::ranges::count(allowed, *super) > 0) {
      const int most = std::min(attacksFor(*super, boss_.health), 200);
      for (int supers = 1; supers < most; ++supers) {
        const double left = boss_.health - supers * damageOfAttack(*super);
        ways.push_back(follow({{*super, supers}, {weapon, attacksFor(weapon, left)}}));
      }
    }
    return lowering_.any(ways);
  }

 private:
  /// On average, with the attacks that miss.
  double damageOfAttack(WeaponId weapon) const {
    return damageTo(lowering_, boss_, weapon) * (100 - scenario_.dodgePercent) / 100 * accuracy_;
  }

  int attacksFor(WeaponId weapon, double health) const {
    return std::max(1, roundUp(health / damageOfAttack(weapon)));
  }

  double windowFrames(const Volley& volley) const {
    const double cooldown = lowering_.catalog().weapons[volley.weapon].cooldownFrames;
    const double opportunity = scenario_.opportunityFrames;
    if (opportunity == 0) return volley.attacks * cooldown;
    const double attacksEach = std::max(1, roundUp(opportunity / cooldown));
    return roundUp(volley.attacks / attacksEach) * opportunity;
  }

  RequirementId follow(const Plan& plan) {
    double attackingFrames = 0;
    for (const Volley& volley : plan) attackingFrames += windowFrames(volley);
    std::vector<RequirementId> ways;
    for (const Subset& windows : windows_) {
      double percent = 0;
      for (std::size_t at = 0; at < windows.met.size(); ++at) {
        if (windows.met[at]) percent += scenario_.windows[at].percent;
      }
      if (percent <= 0) continue;
      const double frames = 100 * attackingFrames / percent;
      ways.push_back(lowering_.all(
          {ammoCost(plan, frames), windows.guard, energyCost(frames),
           heated_ ? heatFrames(lowering_, frames, need::Hazard::Manner::Simple) : kFree}));
    }
    return lowering_.any(ways);
  }

  double particlesIn(double frames) const {
    const bool drops = lowering_.helper("h_enemyDrops", kFree) == kFree;
    return drops && scenario_.particleFrames > 0 ? frames / scenario_.particleFrames : 0;
  }

  RequirementId ammoCost(const Plan& plan, double frames) {
    const DropYield& drops = boss_.particleDrops;
    std::vector<RequirementId> parts;
    for (const Volley& volley : plan) {
      const auto ammo = ammoOf(lowering_.catalog().weapons[volley.weapon]);
      double each = 0;
      if (ammo == Supply::Missile) each = drops.missiles;
      if (ammo == Supply::Super) each = drops.supers;
      if (ammo == Supply::PowerBomb) each = drops.powerBombs;
      const int farmed = roundDown(each * particlesIn(frames));
      parts.push_back(fire(lowering_, volley.weapon, std::max(0, volley.attacks - farmed)));
    }
    return lowering_.all(parts);
  }

  RequirementId energyCost(double frames) {
    if (hitShare_ == 0) return kFree;
    const DropYield& drops = boss_.particleDrops;
    const double farmed = (drops.smallEnergy + drops.bigEnergy) * particlesIn(frames);
    std::vector<RequirementId> ways;
    for (const Subset& dodges : dodges_) {
      const RequirementId cost = bySuits(lowering_, [&](Suits suits) {
        Hits hits;
        double damage = 0;
        for (std::size_t at = 0; at < dodges.met.size(); ++at) {
          const BossScenario::Incoming& hit = scenario_.incoming[at];
          const int count = dodges.met[at] ? 0 : roundDown(hitShare_ * frames / hit.everyFrames);
          if (count == 0) continue;
          const int each = damageOfHit(lowering_, boss_.attacks[hit.attack], suits);
          hits.count += count;
          hits.largest = std::max(hits.largest, each);
          damage += static_cast<double>(count) * each;
        }
        hits.cost = roundUp(damage - farmed);
        return takeHits(lowering_, hits);
      });
      ways.push_back(lowering_.all({dodges.guard, cost}));
    }
    return lowering_.any(ways);
  }

  Lowering& lowering_;
  const Enemy& boss_;
  const BossScenario& scenario_;
  bool heated_;
  /// The share of the player's shots that are on target, and of the scenario's hits that land.
  double accuracy_;
  double hitShare_;
  std::vector<Subset> windows_;
  std::vector<Subset> dodges_;
};

double widestWindow(const BossScenario& scenario) {
  double percent = 0;
  for (const auto& window : scenario.windows) percent += window.percent;
  return percent;
}

/// The scenario with the narrowest damage window among those for the weapon.
const BossScenario* hardestFor(const Enemy& boss, WeaponId weapon) {
  const BossScenario* hardest = nullptr;
  for (const BossScenario& scenario : boss.scenarios) {
    if (std::ranges::count(scenario.weapons, weapon) > 0 &&
        (hardest == nullptr || widestWindow(scenario) < widestWindow(*hardest))) {
      hardest = &scenario;
    }
  }
  return hardest;
}

}  // namespace

RequirementId fightBoss(Lowering& lowering, const Enemy& boss, const std::vector<WeaponId>& weapons,
                        const Site& site) {
  std::vector<RequirementId> ways;
  for (const BossScenario& scenario : boss.scenarios) {
    std::vector<WeaponId> allowed = weapons;
    std::erase_if(allowed, [&](WeaponId weapon) {
      return boss.damageFrom[weapon] <= 0 || std::ranges::count(scenario.weapons, weapon) == 0;
    });
    Fight fight(lowering, boss, scenario, site);
    const RequirementId applies = lowering.lower(scenario.need, {});
    for (const WeaponId weapon : allowed) {
      // A strat may fight where no scenario applies. That must not be cheaper than where one does.
      const bool fallback = hardestFor(boss, weapon) == &scenario;
      ways.push_back(lowering.all({when(!fallback, applies), fight.with(weapon, allowed)}));
    }
  }
  return lowering.any(ways);
}

}  // namespace smtroid::metroid
