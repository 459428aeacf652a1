// `stale-obstacle`: the strat ends a state, and the obstacle that records it stays cleared. A
// reserve trigger ends R-mode, and a reset of the room ends every state.
#include <fmt/core.h>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"
#include "queries/review/metroid/rules/room_resets.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

/// Just coming in with R-mode clears it, and nothing does that did not come in with R-mode or with
/// G-mode, which turns into it.
bool recordsRMode(const RoomTrial& trial, std::uint32_t obstacle) {
  bool byComingIn = false;
  for (const Strat& strat : trial.room().strats) {
    if ((strat.clearsObstacles & obstacle) == 0) continue;
    const auto kind = strat.entrance ? strat.entrance->kind : Entrance::Kind::Normally;
    if (kind != Entrance::Kind::RMode && kind != Entrance::Kind::GMode) return false;
    byComingIn = byComingIn || (kind == Entrance::Kind::RMode &&
                                !mayInvolve(trial.catalog(), strat.need, is<need::AutoReserve>));
  }
  return byComingIn;
}

void checkTrigger(RoomTrial& trial, const Move& move, std::size_t obstacle, RoomReport& report) {
  const Strat& strat = *move.strat;
  const std::uint32_t bit = 1U << obstacle;
  if (leaves(strat) || (strat.obstaclesAfter(bit) & bit) == 0) return;
  const Need inRMode =
      (strat.clearsObstacles & bit) != 0 ? allOf({}) : Need{need::Obstacles{bit, true}};
  for (const Need* trigger : partsInvolving(trial.catalog(), strat.need, is<need::AutoReserve>)) {
    auto route = trial.routeThrough(move, allOf({inRMode, forcedThrough(strat.need, *trigger)}));
    if (!route) continue;
    const std::string name = quote(trial.room().obstacles[obstacle]);
    report.warn(
        Kind::StaleObstacle, strat, std::move(*route),
        fmt::format("It triggers the reserves, which ends R-mode, yet leaves {} cleared. Add "
                    "that to resetsObstacles.",
                    name),
        name);
    return;
  }
}

}  // namespace

void findStaleObstacles(RoomTrial& trial, RoomReport& report) {
  for (std::size_t obstacle = 0; obstacle < trial.room().obstacles.size(); ++obstacle) {
    if (!recordsRMode(trial, 1U << obstacle)) continue;
    for (const Move& move : trial.written()) checkTrigger(trial, move, obstacle, report);
  }
  for (const Move& move : trial.written()) {
    // One that refills is `free-refill`'s.
    if (move.role == Move::Role::Travel && !refills(*move.strat)) checkReset(trial, move, report);
  }
}

}  // namespace smtroid::metroid
