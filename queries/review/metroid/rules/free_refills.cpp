// `free-refill`: a gain that is not limited as it is in the game.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"
#include "queries/review/metroid/rules/room_resets.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

/// Only the older generation says which enemies come back, by giving them `farmCycles`. These come
/// out of pipes or thin air, or throw things that leave drops.
bool givesDropsWithoutEnd(const RoomTrial& trial, EnemyId enemy) {
  constexpr std::array<std::string_view, 7> kEndless = {"Covern", "Gamet", "Geega", "Magdollite",
                                                        "Zeb",    "Zebbo", "Zoa"};
  return std::ranges::count(kEndless, trial.catalog().enemies[enemy].name) > 0 ||
         std::ranges::any_of(trial.room().enemies, [&](const EnemyGroup& group) {
           return group.enemy == enemy && !group.farmCycles.empty();
         });
}

void checkFarm(RoomTrial& trial, const Move& move, RoomReport& report) {
  const Strat& strat = *move.strat;
  const auto finite = std::ranges::find_if(strat.farmDrops, [&](const Drops& drops) {
    return !givesDropsWithoutEnd(trial, drops.enemy);
  });
  if (finite == strat.farmDrops.end()) return;
  auto route = trial.routeThrough(move, withResets(strat.need, never()));
  if (!route) return;
  report.warn(Kind::FreeRefill, strat, std::move(*route),
              fmt::format("It farms {}, which does not respawn, without resetting the room. Add a "
                          "resetRoom requirement.",
                          quote(trial.catalog().enemies[finite->enemy].name)),
              "farm");
}

void checkRepeatedRefill(RoomTrial& trial, const Move& move, RoomReport& report) {
  const Strat& strat = *move.strat;
  const Room& room = trial.room();
  const auto endless = [&](const EnemyGroup& group) {
    return givesDropsWithoutEnd(trial, group.enemy);
  };
  if (strat.from != strat.to || room.enemies.empty() ||
      std::ranges::any_of(room.enemies, endless) ||
      room.nodes[strat.from].type == Node::Type::Utility) {
    return;
  }
  std::vector<const Need*> refills;
  forEachNeed(strat.need, [&](const Need& need) {
    if (isRefill(need)) refills.push_back(&need);
  });
  for (const Need* refill : refills) {
    auto route =
        trial.routeThrough(move, withResets(forcedThrough(strat.need, *refill), never()), 2);
    if (!route) continue;
    report.warn(
        Kind::FreeRefill, strat, std::move(*route),
        "It refills again and again in one visit, though no enemy in the room respawns. Add "
        "a resetRoom requirement, or an obstacle for the enemies being dead.",
        "repeated");
    return;
  }
}

}  // namespace

void findFreeRefills(RoomTrial& trial, RoomReport& report) {
  for (const Move& move : trial.written()) {
    if (move.role != Move::Role::Travel) continue;
    checkFarm(trial, move, report);
    if (move.strat->farmDrops.empty() && !move.comesIn() && !leaves(*move.strat)) {
      checkRepeatedRefill(trial, move, report);
    }
    if (refills(*move.strat)) checkReset(trial, move, report);
  }
}

}  // namespace smtroid::metroid
