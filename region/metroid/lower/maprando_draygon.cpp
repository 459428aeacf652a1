#include "region/metroid/lower/maprando_draygon.h"

#include <algorithm>
#include <cmath>

#include "region/metroid/lower/combat.h"
#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/shootout.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

/// A round is one spell of goop and two swoops.
constexpr double kSecondsPerRound = 15;
constexpr int kAmmoPack = 5;

/// What the player shoots with, when not with ammo.
struct Beam {
  RequirementId held = kFree;
  /// Of a charged shot; 0 without Charge.
  double damage = 0;
  bool plasma = false;
  bool wave = false;
};

struct Movement {
  bool gravity;
  bool morph;
};

/// The ammo that the player comes with. Missiles are absent for one who can hold none.
struct Stock {
  int supers;
  std::optional<int> missiles;

  bool within(const Stock& other) const {
    return supers <= other.supers && missiles <= other.missiles;
  }
};

class DraygonFight {
 public:
  DraygonFight(Lowering& lowering, const Enemy& boss, double proficiency, Movement movement,
               const Beam& beam)
      : lowering_(lowering),
        boss_(boss),
        proficiency_(proficiency),
        movement_(movement),
        beam_(beam),
        accuracy_(std::lerp(0.5, 1.0, proficiency)),
        chancesTaken_(accuracy_ * (movement.gravity ? 1 : 0.5) * (movement.morph ? 1 : 0.7)) {}

  /// Each stock that makes the fight cheaper than any smaller one does.
  RequirementId lower() {
    struct Tried {
      Stock stock;
      double seconds;
      RequirementId toll;
    };
    std::vector<Tried> tried;
    std::vector<RequirementId> ways;
    for (const Stock& stock : stocks()) {
      const double seconds = secondsWith(stock);
      if (std::isinf(seconds)) continue;
      const RequirementId cost = toll(seconds);
      const bool helps = std::ranges::none_of(tried, [&](const Tried& less) {
        return less.stock.within(stock) && (less.seconds <= seconds || less.toll == cost);
      });
      if (!helps) continue;
      tried.push_back({stock, seconds, cost});
      ways.push_back(lowering_.all({holding(stock), cost}));
    }
    return lowering_.any(ways);
  }

 private:
  static std::vector<Stock> stocks() {
    std::vector<Stock> all;
    for (const int supers : {0, 5, 10, 15, 20, 30, 40}) {
      all.push_back({supers, std::nullopt});
      for (const int missiles : {0, 10, 20, 40, 60, 120}) all.push_back({supers, missiles});
    }
    return all;
  }

  RequirementId holding(const Stock& stock) {
    const auto atLeast = [&](ResourceId ammo, int count) {
      return count > 0 ? lowering_.add(AtLeast{ammo, count}) : kFree;
    };
    return lowering_.all({atLeast(kSupers, stock.supers),
                          stock.missiles == 0 ? lowering_.add(HasCapacity{kMissiles, kAmmoPack})
                                              : atLeast(kMissiles, stock.missiles.value_or(0))});
  }

  double goopsPerRound() const {
    const double inReach = beam_.plasma ? (beam_.wave ? 11 : 10) : 7;
    const double shot = 0.1 + 0.2 * proficiency_ + 0.7 * proficiency_ * proficiency_;
    return inReach * shot * (movement_.gravity ? 1 : 0.6);
  }

  /// Supers first, then Missiles until they run out, then the beam or Missiles as they drop.
  double secondsWith(const Stock& stock) const {
    const double superDamage = 300 * accuracy_;
    const double missileDamage = 100 * accuracy_;
    const double supers = std::min<double>(stock.supers, boss_.health / superDamage);
    double health = boss_.health - supers * superDamage;
    double rounds = supers / (7 * chancesTaken_);
    double damagePerRound = (beam_.plasma ? 5 : 2) * chancesTaken_ * beam_.damage * accuracy_;
    if (stock.missiles) {
      const double fired = 18 * chancesTaken_;
      const double dropped =
          std::min<double>(0.88 * goopsPerRound(), std::max(*stock.missiles, kAmmoPack));
      const double untilEmpty = fired > dropped ? *stock.missiles / (fired - dropped) : kUnbounded;
      const double firing = std::min(untilEmpty, health / (fired * missileDamage));
      rounds += firing;
      health -= firing * fired * missileDamage;
      damagePerRound = std::max(damagePerRound, dropped * missileDamage);
    }
    if (roundUp(health) > 0) rounds += damagePerRound > 0 ? health / damagePerRound : kUnbounded;
    return rounds * kSecondsPerRound;
  }

  double hitsPerRound() const {
    if (!movement_.gravity && !movement_.morph) return 3 * std::sqrt(1 - 0.9 * proficiency_);
    const double clumsiness = 1 - proficiency_;
    return (movement_.gravity && movement_.morph ? 1.5 : 3) * clumsiness * clumsiness;
  }

  RequirementId energy(double rounds, Suits suits) {
    const int hit = 160 / enemyDivisor(lowering_, suits);
    const double damage = rounds * hitsPerRound() * hit;
    const RequirementId unaided = spendEnergy(lowering_, roundDown(damage));
    if (unaided == kFree) return kFree;
    // Drops are of use only to a player who survives a hit.
    const double farmed = rounds * goopsPerRound() * 2.5;
    return lowering_.any(
        {unaided, lowering_.all({lowering_.add(HasCapacity{kEnergy, hit + 1}),
                                 spendEnergy(lowering_, roundDown(damage - farmed))})});
  }

  RequirementId toll(double seconds) {
    const double rounds = seconds / kSecondsPerRound;
    const RequirementId withoutVaria =
        energy(rounds, {.varia = false, .gravity = movement_.gravity});
    const RequirementId withVaria = energy(rounds, {.varia = true, .gravity = movement_.gravity});
    // It judges patience by how long a good player would take.
    return lowering_.all(
        {patienceFor(lowering_, {150, 240, 360}, seconds * accuracy_ * accuracy_),
         lowering_.any({withoutVaria, withVaria == withoutVaria
                                          ? kNever
                                          : lowering_.all({lowering_.item("Varia"), withVaria})})});
  }

  Lowering& lowering_;
  const Enemy& boss_;
  double proficiency_;
  Movement movement_;
  Beam beam_;
  double accuracy_;
  /// The share of the chances to shoot that the player takes.
  double chancesTaken_;
};

std::vector<Beam> beamsAgainst(Lowering& lowering, const Enemy& boss) {
  const RequirementId plasma = lowering.item("Plasma");
  std::vector<Beam> beams = {
      {},
      {.held = plasma, .plasma = true},
      {.held = lowering.all({plasma, lowering.item("Wave")}), .plasma = true, .wave = true}};
  for (const WeaponId weapon : chargedBeamsAgainst(lowering.catalog(), boss)) {
    const std::string& name = lowering.catalog().weapons[weapon].name;
    beams.push_back({.held = fire(lowering, weapon, 0),
                     .damage = boss.damageFrom[weapon],
                     .plasma = name.find("Plasma") != std::string::npos,
                     .wave = name.find("Wave") != std::string::npos});
  }
  return beams;
}

}  // namespace

RequirementId fightDraygonAsMapRandoDoes(Lowering& lowering, const Enemy& boss,
                                         double proficiency) {
  const std::vector<Beam> beams = beamsAgainst(lowering, boss);
  std::vector<RequirementId> ways;
  for (const bool gravity : {false, true}) {
    for (const bool morph : {false, true}) {
      for (const Beam& beam : beams) {
        DraygonFight fight(lowering, boss, proficiency, {.gravity = gravity, .morph = morph}, beam);
        ways.push_back(
            lowering.all({when(gravity, lowering.item("Gravity")),
                          when(morph, lowering.item("Morph")), beam.held, fight.lower()}));
      }
    }
  }
  return lowering.any(ways);
}

}  // namespace smtroid::metroid
