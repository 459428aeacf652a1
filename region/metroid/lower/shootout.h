// A fight that is won by dealing enough damage with any mix of weapons, and whose other costs
// depend only on how long that takes.
#pragma once

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

struct Pace {
  /// The share of shots that hit.
  double accuracy = 1;
  double secondsPerShot = 0;
};

/// The seconds of fighting beyond which each of the three patience techs is needed.
struct Patience {
  double patient;
  double veryPatient;
  double extremelyPatient;
};
RequirementId patienceFor(Lowering& lowering, const Patience& patience, double seconds);

/// The weapons that charge and that harm the enemy.
std::vector<WeaponId> chargedBeamsAgainst(const Catalog& catalog, const Enemy& enemy);

class Shootout {
 public:
  using Toll = std::function<RequirementId(double seconds)>;

  Shootout(Lowering& lowering, const Enemy& boss) : lowering_(lowering), boss_(boss) {}

  /// Does nothing if the data lacks the weapon, or the boss is immune to it.
  void allowAmmo(std::string_view name, Pace pace);
  void allowChargedBeams(Pace pace);

  /// Ammo mixes shot by shot, and so does the strongest kind with a beam. The other kinds can only
  /// save time for a player who has a beam, and mix with it in coarser steps. The time of a mix
  /// is rounded up by as much as a twentieth, so that thousands of mixes share a few tolls.
  RequirementId lower(const Toll& toll);

 private:
  struct Gun {
    WeaponId weapon;
    /// On average, with the shots that miss.
    double damage;
    double seconds;
  };
  /// A fight, as far as it has got.
  struct Standing {
    double health;
    double seconds = 0;
    RequirementId fired = kFree;
  };
  using Rest = std::function<void(const Standing&)>;
  /// By the rounded seconds that they take.
  using Mixes = std::map<double, std::vector<RequirementId>>;

  Gun gunOf(WeaponId weapon, Pace pace) const;
  Standing after(const Standing& standing, const Gun& gun, int shots) const;
  Standing finished(const Standing& standing, const Gun& gun) const;
  /// Goes on from each number of shots that leaves the boss alive, in at most `steps` steps.
  void open(const Gun& gun, int steps, const Standing& standing, const Rest& rest) const;
  void mixAmmo(std::span<const Gun> guns, const Standing& standing, Mixes& mixes) const;
  void mixWithBeam(const Gun& beam, const Toll& toll, Mixes& mixes) const;
  void coarsely(std::span<const Gun> guns, const Standing& standing, const Rest& rest) const;

  Lowering& lowering_;
  const Enemy& boss_;
  /// The strongest first.
  std::vector<Gun> ammo_;
  std::vector<Gun> beams_;
};

}  // namespace smtroid::metroid
