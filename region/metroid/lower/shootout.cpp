#include "region/metroid/lower/shootout.h"

#include <algorithm>

#include "region/metroid/lower/combat.h"

namespace smtroid::metroid {
namespace {

/// No boss of the game takes more shots than this of a kind of ammo that another follows.
constexpr int kFineSteps = 80;
constexpr int kCoarseSteps = 6;

}  // namespace

RequirementId patienceFor(Lowering& lowering, const Patience& patience, double seconds) {
  if (seconds > patience.extremelyPatient) return lowering.tech("canBeExtremelyPatient");
  if (seconds > patience.veryPatient) return lowering.tech("canBeVeryPatient");
  return seconds > patience.patient ? lowering.tech("canBePatient") : kFree;
}

std::vector<WeaponId> chargedBeamsAgainst(const Catalog& catalog, const Enemy& enemy) {
  std::vector<WeaponId> beams;
  for (const WeaponId weapon : catalog.weapons.ids()) {
    if (enemy.damageFrom[weapon] > 0 &&
        std::ranges::count(catalog.weapons[weapon].categories, "ChargedBeam") > 0) {
      beams.push_back(weapon);
    }
  }
  return beams;
}

Shootout::Gun Shootout::gunOf(WeaponId weapon, Pace pace) const {
  return {weapon, damageTo(lowering_, boss_, weapon) * pace.accuracy, pace.secondsPerShot};
}

void Shootout::allowAmmo(std::string_view name, Pace pace) {
  const auto weapon = lowering_.catalog().weapons.find(name);
  if (!weapon || boss_.damageFrom[*weapon] <= 0) return;
  ammo_.push_back(gunOf(*weapon, pace));
  std::ranges::stable_sort(ammo_, std::greater(), &Gun::damage);
}

void Shootout::allowChargedBeams(Pace pace) {
  for (const WeaponId beam : chargedBeamsAgainst(lowering_.catalog(), boss_)) {
    beams_.push_back(gunOf(beam, pace));
  }
}

RequirementId Shootout::finish(const Gun& gun, Standing standing, const Toll& toll) {
  const int shots = roundUp(standing.health / gun.damage);
  return lowering_.all(
      {fire(lowering_, gun.weapon, shots), toll(standing.seconds + shots * gun.seconds)});
}

RequirementId Shootout::open(const Gun& gun, int steps, Standing standing, const Rest& rest) {
  const int step = std::max(1, roundUp(boss_.health / gun.damage / steps));
  const int lethal = roundUp(standing.health / gun.damage);
  std::vector<RequirementId> ways = {rest(standing)};
  for (int shots = step; shots < lethal; shots += step) {
    const Standing next{standing.health - shots * gun.damage,
                        standing.seconds + shots * gun.seconds};
    ways.push_back(lowering_.all({fire(lowering_, gun.weapon, shots), rest(next)}));
  }
  return lowering_.any(ways);
}

RequirementId Shootout::byAmmo(std::span<const Gun> guns, Standing standing, const Toll& toll) {
  if (guns.empty()) return kNever;
  const RequirementId alone = finish(guns.front(), standing, toll);
  if (guns.size() == 1) return alone;
  const Rest others = [&](Standing next) { return byAmmo(guns.subspan(1), next, toll); };
  return lowering_.any({alone, open(guns.front(), kFineSteps, standing, others)});
}

RequirementId Shootout::coarsely(std::span<const Gun> guns, Standing standing, const Rest& rest) {
  if (guns.empty()) return rest(standing);
  return open(guns.front(), kCoarseSteps, standing,
              [&](Standing next) { return coarsely(guns.subspan(1), next, rest); });
}

RequirementId Shootout::byBeam(const Gun& beam, const Toll& toll) {
  const Standing start{static_cast<double>(boss_.health), 0};
  const RequirementId alone = finish(beam, start, toll);
  std::vector<Gun> quicker = ammo_;
  std::erase_if(quicker, [&](const Gun& gun) {
    return gun.damage * beam.seconds <= beam.damage * gun.seconds;
  });
  if (quicker.empty()) return alone;

  const Rest ifItHelps = [&](Standing standing) {
    const RequirementId rest = finish(beam, standing, toll);
    return rest == alone ? kNever : rest;
  };
  const RequirementId mixed =
      lowering_.any({open(quicker.front(), kFineSteps, start, ifItHelps),
                     quicker.size() > 1 ? coarsely(quicker, start, ifItHelps) : kNever});
  return lowering_.any({alone, lowering_.all({fire(lowering_, beam.weapon, 0), mixed})});
}

RequirementId Shootout::lower(const Toll& toll) {
  std::vector<RequirementId> ways = {byAmmo(ammo_, {static_cast<double>(boss_.health), 0}, toll)};
  for (const Gun& beam : beams_) ways.push_back(byBeam(beam, toll));
  return lowering_.any(ways);
}

}  // namespace smtroid::metroid
