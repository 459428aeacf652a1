#include "region/metroid/lower/shootout.h"

#include <algorithm>
#include <cmath>

#include "region/metroid/lower/combat.h"

namespace smtroid::metroid {
namespace {

/// No boss of the game takes more shots than this of a kind of ammo that another follows.
constexpr int kFineSteps = 80;
constexpr int kCoarseSteps = 4;

double roundedUp(double seconds) {
  constexpr double kStep = 1.05;
  return std::pow(kStep, std::ceil(std::log(seconds) / std::log(kStep)));
}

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

Shootout::Standing Shootout::after(const Standing& standing, const Gun& gun, int shots) const {
  return {standing.health - shots * gun.damage, standing.seconds + shots * gun.seconds,
          lowering_.all({standing.fired, fire(lowering_, gun.weapon, shots)})};
}

Shootout::Standing Shootout::finished(const Standing& standing, const Gun& gun) const {
  return after(standing, gun, roundUp(standing.health / gun.damage));
}

void Shootout::open(const Gun& gun, int steps, const Standing& standing, const Rest& rest) const {
  const int step = std::max(1, roundUp(boss_.health / gun.damage / steps));
  const int lethal = roundUp(standing.health / gun.damage);
  rest(standing);
  for (int shots = step; shots < lethal; shots += step) rest(after(standing, gun, shots));
}

void Shootout::mixAmmo(std::span<const Gun> guns, const Standing& standing, Mixes& mixes) const {
  if (guns.empty()) return;
  if (standing.seconds > 0) {
    const Standing end = finished(standing, guns.front());
    mixes[roundedUp(end.seconds)].push_back(end.fired);
  }
  if (guns.size() == 1) return;
  open(guns.front(), kFineSteps, standing,
       [&](const Standing& next) { mixAmmo(guns.subspan(1), next, mixes); });
}

void Shootout::coarsely(std::span<const Gun> guns, const Standing& standing,
                        const Rest& rest) const {
  if (guns.empty()) return rest(standing);
  open(guns.front(), kCoarseSteps, standing,
       [&](const Standing& next) { coarsely(guns.subspan(1), next, rest); });
}

void Shootout::mixWithBeam(const Gun& beam, const Toll& toll, Mixes& mixes) const {
  std::vector<Gun> quicker = ammo_;
  std::erase_if(quicker, [&](const Gun& gun) {
    return gun.damage * beam.seconds <= beam.damage * gun.seconds;
  });
  if (quicker.empty()) return;
  const Standing start{static_cast<double>(boss_.health), 0, fire(lowering_, beam.weapon, 0)};
  const double alone = finished(start, beam).seconds;
  const Rest ifItHelps = [&](const Standing& standing) {
    const Standing end = finished(standing, beam);
    const double seconds = roundedUp(end.seconds);
    if (seconds < alone && toll(seconds) != toll(alone)) mixes[seconds].push_back(end.fired);
  };
  open(quicker.front(), kFineSteps, start, ifItHelps);
  if (quicker.size() > 1) coarsely(quicker, start, ifItHelps);
}

RequirementId Shootout::lower(const Toll& toll) {
  std::map<double, RequirementId> tolls;
  const Toll tollFor = [&](double seconds) {
    if (!tolls.contains(seconds)) tolls[seconds] = toll(seconds);
    return tolls[seconds];
  };
  const Standing start{static_cast<double>(boss_.health)};
  std::vector<RequirementId> ways;
  for (const std::vector<Gun>* guns : {&beams_, &ammo_}) {
    for (const Gun& gun : *guns) {
      const Standing end = finished(start, gun);
      ways.push_back(lowering_.all({end.fired, tollFor(end.seconds)}));
    }
  }
  Mixes mixes;
  mixAmmo(ammo_, start, mixes);
  for (const Gun& beam : beams_) mixWithBeam(beam, tollFor, mixes);
  for (const auto& [seconds, fired] : mixes)
    ways.push_back(lowering_.all({lowering_.any(fired), tollFor(seconds)}));
  return lowering_.any(ways);
}

}  // namespace smtroid::metroid
