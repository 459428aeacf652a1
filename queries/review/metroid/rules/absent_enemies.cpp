// `absent-enemy`: a strat gains by an enemy, and can run where that enemy has not spawned. Being
// hurt by an enemy that is not there, or killing one, only overstates the cost, and is no finding.
#include <fmt/core.h>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

struct Use {
  /// Absent where any enemy would do.
  std::optional<EnemyId> enemy;
  /// The part of the requirements that uses it; null for the strat as a whole.
  const Need* part;
  std::string_view purpose;
};

std::vector<Use> usesOf(const Catalog& catalog, const Strat& strat, const NeedTest& boosts,
                        const NeedTest& standsOnOne) {
  std::vector<Use> uses;
  for (const Drops& drops : strat.farmDrops) uses.push_back({drops.enemy, nullptr, "farms"});
  if (strat.exit && strat.exit->kind == Exit::Kind::GModeSetup) {
    uses.push_back({std::nullopt, nullptr, "sets up G-mode with"});
  }
  forEachNeed(strat.need, [&](const Need& need) {
    if (const auto* hazard = std::get_if<need::Hazard>(&need.value)) {
      for (const Drops& drops : hazard->drops) {
        uses.push_back({drops.enemy, &need, "takes drops from"});
      }
    }
    const auto* damage = std::get_if<need::EnemyDamage>(&need.value);
    if (damage != nullptr && mustInvolve(catalog, forcedThrough(strat.need, need), boosts)) {
      uses.push_back({damage->enemy, &need, "boosts off"});
    }
    if ((is<need::Tech>(need) || is<need::Helper>(need)) &&
        mustInvolve(catalog, need, standsOnOne)) {
      uses.push_back({std::nullopt, &need, "makes use of"});
    }
  });
  return uses;
}

/// A Workrobot that has not spawned is there all the same, only switched off.
need::Any presenceOf(const RoomTrial& trial, std::optional<EnemyId> enemy) {
  need::Any present;
  for (const EnemyGroup& group : trial.room().enemies) {
    const bool stays = !enemy && trial.catalog().enemies[group.enemy].name == "Workrobot";
    if (!enemy || group.enemy == *enemy) present.options.push_back(stays ? Need{} : group.present);
  }
  return present;
}

/// The data does not try to say what can still be done once the planet is ablaze.
Need beforeTheEscape(const Catalog& catalog) {
  const auto escape = catalog.flags.find("f_ZebesSetAblaze");
  return escape ? negationOf({need::Flag{*escape}}) : allOf({});
}

/// A fight that ends with a flag is of no use once that is set.
Need beforeItsOwnFlags(const Strat& strat) {
  need::Any set;
  for (const FactId flag : strat.setsFlags) set.options.push_back({need::Flag{flag}});
  return strat.from == strat.to ? negationOf({std::move(set)}) : allOf({});
}

/// Returns whether there was a finding.
bool checkUse(RoomTrial& trial, const Move& move, const Use& use, RoomReport& report) {
  const Strat& strat = *move.strat;
  const need::Any present = presenceOf(trial, use.enemy);
  const bool listed = !present.options.empty();
  if (!listed && (!use.enemy || use.part != nullptr || trial.room().enemies.empty())) return false;
  auto route = trial.routeThrough(
      move,
      allOf({beforeTheEscape(trial.catalog()), beforeItsOwnFlags(strat), negationOf({present}),
             use.part == nullptr ? strat.need : forcedThrough(strat.need, *use.part)}));
  if (!route) return false;
  const std::string enemy =
      use.enemy ? quote(trial.catalog().enemies[*use.enemy].name) : "an enemy";
  report.warn(Kind::AbsentEnemy, strat, std::move(*route),
              fmt::format("It {} {}, {}.", use.purpose, enemy,
                          listed ? "but can run while none is in the room. Require what the room's "
                                   "spawn and stopSpawn ask for"
                                 : "which the room's enemies do not list"));
  return true;
}

}  // namespace

void findAbsentEnemies(RoomTrial& trial, RoomReport& report) {
  if (!trial.understood()) return;
  const Catalog& catalog = trial.catalog();
  const NeedTest boosts =
      namedAnyOf(catalog, {"canNeutralDamageBoost", "canHorizontalDamageBoost"});
  const NeedTest standsOnOne = namedAnyOf(
      catalog, {"canTrivialUseFrozenEnemies", "canUseFrozenEnemies", "canEnemyStuckMoonfall",
                "canKago", "canSnailClimb", "canFarmWhileShooting"});
  for (const Move& move : trial.written()) {
    for (const Use& use : usesOf(catalog, *move.strat, boosts, standsOnOne)) {
      if (checkUse(trial, move, use, report)) break;
    }
  }
}

}  // namespace smtroid::metroid
