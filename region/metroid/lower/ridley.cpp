#include "region/metroid/lower/ridley.h"

#include <algorithm>

#include "region/metroid/lower/bosses.h"
#include "region/metroid/lower/combat.h"
#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

constexpr double kFramesAroundFight = 960;

class RidleyFight {
 public:
  RidleyFight(Lowering& lowering, const need::RidleyKill& kill, const Enemy& ridley)
      : lowering_(lowering),
        kill_(kill),
        ridley_(ridley),
        clumsiness_(1 - lowering.skill().proficiencyAgainst(ridley.name)) {}

  /// Packs of Supers first, then a charged beam, or else packs of Power Bombs and then Missiles.
  RequirementId lower() {
    const Attempt start{kFree, static_cast<double>(ridley_.health), 0};
    for (const Attempt& afterSupers : inPacks(start, "Super", true)) {
      for (const WeaponId weapon : lowering_.catalog().weapons.ids()) {
        if (std::ranges::count(lowering_.catalog().weapons[weapon].categories, "ChargedBeam") > 0) {
          finishWith(afterSupers, weapon);
        }
      }
      for (const Attempt& afterBombs : inPacks(afterSupers, "PowerBomb", kill_.powerBombs)) {
        if (const auto missile = lowering_.catalog().weapons.find("Missile")) {
          finishWith(afterBombs, *missile);
        }
      }
    }
    return lowering_.any(ways_);
  }

 private:
  struct Attempt {
    RequirementId shots;
    double healthLeft;
    double seconds;
  };

  double secondsPerShot(WeaponId weapon) const {
    const bool fast = kill_.stuck == need::RidleyKill::Stuck::Bottom;
    const std::string& name = lowering_.catalog().weapons[weapon].name;
    if (name == "Super") return fast ? 0.34 : 0.5;
    if (name == "Missile") return fast ? 0.17 : 0.34;
    if (name == "PowerBomb") return fast ? 2.65 : 3;
    return fast ? 1.1 : 1.4;
  }

  double damageOfShot(WeaponId weapon) const {
    return ridley_.damageFrom[weapon] * accuracyAgainst(lowering_, ridley_);
  }

  Attempt after(const Attempt& before, WeaponId weapon, int shots) {
    return {lowering_.all({before.shots, fire(lowering_, weapon, shots)}),
            before.healthLeft - shots * damageOfShot(weapon),
            before.seconds + shots * secondsPerShot(weapon) * (1 + clumsiness_)};
  }

  /// The attempts that leave Ridley alive, from no packs up. The one that kills him is recorded.
  std::vector<Attempt> inPacks(const Attempt& before, std::string_view name, bool allowed) {
    constexpr int kMostShots = 100;
    std::vector<Attempt> attempts = {before};
    const auto weapon = lowering_.catalog().weapons.find(name);
    if (!allowed || !weapon || damageOfShot(*weapon) <= 0) return attempts;
    const int needed = roundUp(before.healthLeft / damageOfShot(*weapon));
    for (int shots = kAmmoStep; shots < std::min(needed, kMostShots); shots += kAmmoStep) {
      attempts.push_back(after(before, *weapon, shots));
    }
    finishWith(before, *weapon);
    return attempts;
  }

  void finishWith(const Attempt& before, WeaponId weapon) {
    if (damageOfShot(weapon) <= 0) return;
    const Attempt done = after(before, weapon, roundUp(before.healthLeft / damageOfShot(weapon)));
    const RequirementId heat = kill_.gMode
                                   ? kFree
                                   : heatFrames(lowering_, done.seconds * 60 + kFramesAroundFight,
                                                need::Hazard::Manner::Simple);
    ways_.push_back(lowering_.all({done.shots, patience(done.seconds), heat, hits(done.seconds)}));
  }

  RequirementId patience(double seconds) {
    if (seconds > 360) return lowering_.tech("canBeExtremelyPatient");
    if (seconds > 180) return lowering_.tech("canBeVeryPatient");
    return when(seconds > 90, lowering_.tech("canBePatient"));
  }

  RequirementId hits(double seconds) {
    if (kill_.stuck != need::RidleyKill::Stuck::No) return kFree;
    const auto taking = [&](double damagePerSecond) {
      return bySuits(lowering_, [&](Suits suits) {
        return spendEnergy(lowering_,
                           roundUp(damagePerSecond * seconds / enemyDivisor(lowering_, suits)));
      });
    };
    const RequirementId morph = lowering_.item("Morph");
    const RequirementId screw = lowering_.item("ScrewAttack");
    return lowering_.any({lowering_.all({lowering_.any({morph, screw}), taking(30 * clumsiness_)}),
                          lowering_.all({morph, screw, taking(20 * clumsiness_)}),
                          taking(10 + 30 * clumsiness_)});
  }

  Lowering& lowering_;
  const need::RidleyKill& kill_;
  const Enemy& ridley_;
  /// 0 at full proficiency, 1 at none.
  double clumsiness_;
  std::vector<RequirementId> ways_;
};

}  // namespace

RequirementId lowerRidleyKill(Lowering& lowering, const need::RidleyKill& kill) {
  const Enemy& ridley = lowering.catalog().enemies[*lowering.catalog().enemies.find("Ridley")];
  if (!ridley.understood) return lowering.add(Unmodelled{});
  return RidleyFight(lowering, kill, ridley).lower();
}

}  // namespace smtroid::metroid
