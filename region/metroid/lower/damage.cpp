#include "region/metroid/lower/damage.h"

#include "region/metroid/lower/farms.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

using HazardKind = need::Hazard::Kind;
using Manner = need::Hazard::Manner;

struct Rate {
  /// Without suits, for each frame, hit or cycle.
  double damage;
  /// The suits' reduction is rounded down for each hit, and not at all for time.
  bool perHit = false;
  bool scaledBySkill = false;
};

Rate rateOf(const Lowering& lowering, HazardKind kind) {
  switch (kind) {
    case HazardKind::Heat:
      return {.damage = 0.25 * lowering.mechanics().heatFactor, .scaledBySkill = true};
    case HazardKind::Lava: return {.damage = 0.5, .scaledBySkill = true};
    case HazardKind::Acid: return {.damage = 1.5, .scaledBySkill = true};
    case HazardKind::Metroid: return {.damage = 0.75, .scaledBySkill = true};
    case HazardKind::DraygonElectricity: return {.damage = 1};
    case HazardKind::SamusEaterFrames: return {.damage = 0.1};
    case HazardKind::SamusEaterCycles:
    case HazardKind::Thorns: return {.damage = 16, .perHit = true};
    case HazardKind::Spikes: return {.damage = 60, .perHit = true};
    case HazardKind::Hibashi:
    case HazardKind::Electricity: break;
  }
  return {.damage = 30, .perHit = true};
}

int hazardDivisor(const Lowering& lowering, HazardKind kind, Suits suits) {
  const SuitRule rule = lowering.mechanics().suits;
  // A suit that stops heat is h_heatProof's business.
  if (kind == HazardKind::Heat) return rule == SuitRule::Progressive && suits.gravity ? 2 : 1;
  // The game treats these two as enemies.
  const bool enemy = kind == HazardKind::Metroid || kind == HazardKind::Hibashi;
  if (rule == SuitRule::Balanced && !enemy) return suits.varia ? 4 : 1;
  return enemyDivisor(lowering, suits);
}

RequirementId immunity(Lowering& lowering, HazardKind kind, Manner manner) {
  if (manner == Manner::Suitless || (kind != HazardKind::Heat && kind != HazardKind::Lava))
    return kNever;
  Site site;
  site.gravityOff = manner == Manner::Gravityless;
  const RequirementId gravity = site.gravityOff ? kNever : lowering.item("Gravity");
  if (kind == HazardKind::Lava) return lowering.helper("h_lavaProof", gravity, site);
  return lowering.helper("h_heatProof", lowering.any({lowering.item("Varia"), gravity}), site);
}

/// `recover` is given the damage, and follows it.
template <class Recover>
RequirementId endure(Lowering& lowering, HazardKind kind, Manner manner, double amount,
                     Recover recover) {
  const Rate rate = rateOf(lowering, kind);
  const bool scaled = rate.scaledBySkill && manner != Manner::Simple;
  const double total = scaled ? amount * lowering.skill().resourceMultiplier : amount;
  const RequirementId harm = bySuits(lowering, [&](Suits suits) {
    if (manner == Manner::Gravityless) suits.gravity = false;
    const double each =
        rate.damage / (manner == Manner::Suitless ? 1 : hazardDivisor(lowering, kind, suits));
    const int damage = roundUp(total * (rate.perHit ? roundDown(each) : each));
    return lowering.all({spendEnergy(lowering, damage), recover(damage)});
  });
  const bool heatRun = kind == HazardKind::Heat && manner != Manner::Suitless;
  return lowering.any({immunity(lowering, kind, manner),
                       lowering.all({when(heatRun, lowering.tech("canHeatRun")), harm})});
}

RequirementId endure(Lowering& lowering, HazardKind kind, Manner manner, int amount) {
  return lowering.once(
      Lowering::Cost::Hazard, {indexOf(kind), indexOf(manner), static_cast<std::size_t>(amount)},
      [&] { return endure(lowering, kind, manner, amount, [](int) { return kFree; }); });
}

}  // namespace

RequirementId takeHits(Lowering& lowering, const Hits& hits) {
  if (hits.count == 0 || hits.largest == 0) return kFree;
  const RequirementId spend = spendEnergy(lowering, hits.cost);
  const RequirementId withinCapacity = lowering.add(HasCapacity{kEnergy, hits.largest + 1});
  const RequirementId pauseAbuse = lowering.techOption("canPauseAbuse");
  // As canManageReserves notes, this leaves nothing to take a second hit with.
  const RequirementId losingAll =
      lowering.all({onlyIf(hits.count == 1 && lowering.skill().spareEnergy == 0),
                    lowering.tech("canManageReserves"), spend, lowering.add(Cap{kEnergy, 1}),
                    lowering.add(Cap{kReserves, 0})});
  return lowering.any(
      {lowering.all({lowering.any({withinCapacity, pauseAbuse}), spend}), losingAll});
}

RequirementId bySuits(Lowering& lowering, const std::function<RequirementId(Suits)>& cost) {
  const RequirementId neither = cost({});
  const RequirementId varia = cost({.varia = true});
  const RequirementId gravity = cost({.gravity = true});
  const RequirementId both = cost({.varia = true, .gravity = true});
  std::vector<RequirementId> options = {neither};
  if (varia != neither) options.push_back(lowering.all({lowering.item("Varia"), varia}));
  if (gravity != neither) options.push_back(lowering.all({lowering.item("Gravity"), gravity}));
  if (both != varia && both != gravity) {
    options.push_back(lowering.all({lowering.item("Varia"), lowering.item("Gravity"), both}));
  }
  return lowering.any(options);
}

int enemyDivisor(const Lowering& lowering, Suits suits) {
  const SuitRule rule = lowering.mechanics().suits;
  const bool gravityQuarters = rule == SuitRule::Vanilla || rule == SuitRule::Balanced;
  if (suits.gravity && gravityQuarters) return 4;
  return (suits.varia ? 2 : 1) * (suits.gravity ? 2 : 1);
}

RequirementId takeSteadyDamage(Lowering& lowering, double damage) {
  // The suits divide by 1, 2 or 4, so rounding up first changes nothing.
  const int whole = roundUp(damage);
  return lowering.once(Lowering::Cost::SteadyDamage, {static_cast<std::size_t>(whole)}, [&] {
    return bySuits(lowering, [&](Suits suits) {
      return spendEnergy(lowering,
                         roundUp(static_cast<double>(whole) / enemyDivisor(lowering, suits)));
    });
  });
}

int damageOfHit(const Lowering& lowering, const Attack& attack, Suits suits) {
  return attack.damage / enemyDivisor(lowering, {suits.varia && attack.affectedByVaria,
                                                 suits.gravity && attack.affectedByGravity});
}

RequirementId heatProof(Lowering& lowering) {
  return immunity(lowering, HazardKind::Heat, Manner::Usual);
}

RequirementId heatFrames(Lowering& lowering, double frames, Manner manner) {
  return endure(lowering, HazardKind::Heat, manner, roundUp(frames));
}

RequirementId couldOutlastHeat(Lowering& lowering, double frames) {
  const double total = frames * lowering.skill().resourceMultiplier;
  const RequirementId enough = bySuits(lowering, [&](Suits suits) {
    const double each = rateOf(lowering, HazardKind::Heat).damage /
                        hazardDivisor(lowering, HazardKind::Heat, suits);
    return lowerSupplies(lowering, need::Supplies::Op::Available, Supply::Energy,
                         roundUp(total * each) + 1);
  });
  return lowering.any({heatProof(lowering), lowering.all({lowering.tech("canHeatRun"), enough})});
}

RequirementId lowerHazard(Lowering& lowering, const need::Hazard& hazard, const Site& site) {
  const int amount = lowering.value(hazard.amount);
  if (hazard.drops.empty()) return endure(lowering, hazard.kind, hazard.manner, amount);
  return endure(lowering, hazard.kind, hazard.manner, amount,
                [&](int damage) { return regainFromDrops(lowering, hazard.drops, damage, site); });
}

RequirementId lowerEnemyDamage(Lowering& lowering, const need::EnemyDamage& damage) {
  const Enemy& enemy = lowering.catalog().enemies[damage.enemy];
  if (!enemy.understood) return lowering.add(Unmodelled{});
  const int hits = lowering.value(damage.hits);
  return lowering.once(
      Lowering::Cost::EnemyDamage,
      {indexOf(damage.enemy), damage.attack, static_cast<std::size_t>(hits)}, [&] {
        return bySuits(lowering, [&](Suits suits) {
          const int each = damageOfHit(lowering, enemy.attacks[damage.attack], suits);
          return takeHits(
              lowering,
              {.count = hits, .largest = each, .cost = roundUp(static_cast<double>(each) * hits)});
        });
      });
}

}  // namespace smtroid::metroid
