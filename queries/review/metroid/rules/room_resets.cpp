#include "queries/review/metroid/rules/room_resets.h"

#include "queries/review/metroid/need_walks.h"
#include "region/names/names.h"

namespace smtroid::metroid {

bool isRefill(const Need& need) {
  const auto* supplies = std::get_if<need::Supplies>(&need.value);
  return supplies != nullptr && supplies->op == need::Supplies::Op::Refill;
}

bool refills(const Strat& strat) {
  return !strat.farmDrops.empty() || holdsAny(strat.need, isRefill);
}

Need withResets(const Need& root, const Need& instead) {
  return rewritten(root, [&](const Need& need) {
    return is<need::ResetRoom>(need) ? std::optional(instead) : std::nullopt;
  });
}

std::optional<KeptObstacles> obstaclesKeptByAReset(RoomTrial& trial, const Move& move) {
  const Strat& strat = *move.strat;
  const auto resets = partsInvolving(trial.catalog(), strat.need, is<need::ResetRoom>);
  if (resets.empty() || strat.entrance || leaves(strat)) return std::nullopt;
  // The model resets a farmed room by itself, so the reset is taken as given here.
  Strat resetting = strat;
  resetting.farmDrops.clear();
  const Need afterReset = withResets(forcedThrough(strat.need, *resets.front()), allOf({}));
  std::optional<KeptObstacles> kept;
  for (std::size_t index = 0; index < trial.room().obstacles.size(); ++index) {
    const std::uint32_t bit = 1U << index;
    if (((strat.resetsObstacles | strat.clearsObstacles) & bit) != 0) continue;
    resetting.need = allOf({{need::Obstacles{bit, true}}, afterReset});
    auto route = trial.routeThrough(move, resetting);
    if (!route) continue;
    const std::string name = quote(trial.room().obstacles[index]);
    if (kept) {
      kept->names += ", " + name;
    } else {
      kept = {name, std::move(*route)};
    }
  }
  return kept;
}

}  // namespace smtroid::metroid
