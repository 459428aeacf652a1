#include "region/metroid/lower/ridley.h"

#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/shootout.h"

namespace smtroid::metroid {
namespace {

using Stuck = need::RidleyKill::Stuck;

constexpr double kFramesAroundFight = 960;

/// What the manual leaves to the player's skill.
struct RidleyFigures {
  double accuracy;
  /// Scales the manual's time between shots.
  double slowness;
  /// Damage a second, before suits, by what the player has to dodge with.
  double unaided;
  double withMorph;
  double withScrew;
  double withBoth;
  Patience patience;
};

RidleyFigures ownFigures(double proficiency) {
  const double clumsiness = 1 - proficiency;
  return {.accuracy = 1 - 0.2 * clumsiness,
          .slowness = 1 + clumsiness,
          .unaided = 10 + 30 * clumsiness,
          .withMorph = 30 * clumsiness,
          .withScrew = 30 * clumsiness,
          .withBoth = 20 * clumsiness,
          .patience = {90, 180, 360}};
}

RidleyFigures mapRandoFigures(double proficiency, Stuck stuck) {
  const double clumsiness = 1 - proficiency;
  const double accuracy = 1 - 0.2 * clumsiness;
  const double slowness = 1 / (1 - 0.85 * clumsiness);
  // It judges patience by how long a good player would take, fighting safely.
  const double stretch = slowness / accuracy / (stuck == Stuck::No ? 1.15 : 1);
  return {.accuracy = accuracy,
          .slowness = slowness,
          .unaided = 10 + 40 * clumsiness,
          .withMorph = 25 * clumsiness,
          .withScrew = 50 * clumsiness,
          .withBoth = 25 * clumsiness,
          .patience = {120 * stretch, 180 * stretch, 360 * stretch}};
}

RequirementId ridleysHits(Lowering& lowering, const RidleyFigures& figures, double seconds) {
  const auto taking = [&](double damagePerSecond) {
    return takeSteadyDamage(lowering, damagePerSecond * seconds);
  };
  const RequirementId morph = lowering.item("Morph");
  const RequirementId screw = lowering.item("ScrewAttack");
  const RequirementId withEither =
      figures.withMorph == figures.withScrew
          ? lowering.all({lowering.any({morph, screw}), taking(figures.withMorph)})
          : lowering.any({lowering.all({morph, taking(figures.withMorph)}),
                          lowering.all({screw, taking(figures.withScrew)})});
  const RequirementId withBoth = figures.withBoth < figures.withMorph
                                     ? lowering.all({morph, screw, taking(figures.withBoth)})
                                     : kNever;
  return lowering.any({withEither, withBoth, taking(figures.unaided)});
}

RequirementId fightRidley(Lowering& lowering, const need::RidleyKill& kill, const Enemy& ridley) {
  const double proficiency = lowering.skill().proficiencyAgainst(ridley.name);
  const RidleyFigures figures = lowering.mechanics().bosses == BossRule::MapRando
                                    ? mapRandoFigures(proficiency, kill.stuck)
                                    : ownFigures(proficiency);
  const auto every = [&](double seconds, double ifStuckAtBottom) {
    return Pace{figures.accuracy,
                figures.slowness * (kill.stuck == Stuck::Bottom ? ifStuckAtBottom : seconds)};
  };
  Shootout fight(lowering, ridley);
  fight.allowAmmo("Super", every(0.5, 0.34));
  fight.allowAmmo("Missile", every(0.34, 0.17));
  if (kill.powerBombs) fight.allowAmmo("PowerBomb", every(3, 2.65));
  fight.allowChargedBeams(every(1.4, 1.1));
  return fight.lower([&](double seconds) {
    const double frames = seconds * 60 + kFramesAroundFight;
    return lowering.all(
        {patienceFor(lowering, figures.patience, seconds),
         kill.gMode ? kFree : heatFrames(lowering, frames, need::Hazard::Manner::Simple),
         kill.stuck == Stuck::No ? ridleysHits(lowering, figures, seconds) : kFree});
  });
}

}  // namespace

RequirementId lowerRidleyKill(Lowering& lowering, const need::RidleyKill& kill) {
  const Enemy& ridley = lowering.catalog().enemies[*lowering.catalog().enemies.find("Ridley")];
  if (!ridley.understood) return lowering.add(Unmodelled{});
  return lowering.once(Lowering::Cost::Ridley,
                       {kill.powerBombs ? 1U : 0U, kill.gMode ? 1U : 0U, indexOf(kill.stuck)},
                       [&] { return fightRidley(lowering, kill, ridley); });
}

}  // namespace smtroid::metroid
