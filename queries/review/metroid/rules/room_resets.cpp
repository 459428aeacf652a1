#include "queries/review/metroid/rules/room_resets.h"

#include <fmt/format.h>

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

void checkReset(RoomTrial& trial, const Move& move, RoomReport& report) {
  const Strat& strat = *move.strat;
  const auto resets = partsInvolving(trial.catalog(), strat.need, is<need::ResetRoom>);
  if (resets.empty() || strat.entrance || leaves(strat)) return;
  // The model resets a farmed room by itself, so the reset is taken as given here.
  Strat resetting = strat;
  resetting.farmDrops.clear();
  const Need afterReset = withResets(forcedThrough(strat.need, *resets.front()), allOf({}));
  std::vector<std::string> kept;
  std::optional<Evidence> first;
  for (std::size_t index = 0; index < trial.room().obstacles.size(); ++index) {
    const std::uint32_t bit = 1U << index;
    if (((strat.resetsObstacles | strat.clearsObstacles) & bit) != 0) continue;
    resetting.need = allOf({{need::Obstacles{bit, true}}, afterReset});
    auto route = trial.routeThrough(move, resetting);
    if (!route) continue;
    kept.push_back(quote(trial.room().obstacles[index]));
    if (!first) first = std::move(route);
  }
  if (!first) return;
  report.warn(
      refills(strat) ? Kind::FreeRefill : Kind::StaleObstacle, strat, std::move(*first),
      fmt::format("It resets the room{}, yet leaves {} cleared. Add that to resetsObstacles.",
                  refills(strat) ? " to refill" : "", fmt::join(kept, ", ")),
      "reset");
}

}  // namespace smtroid::metroid
