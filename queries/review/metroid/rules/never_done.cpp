// `obstacle-never-cleared` and `lock-never-opened`.
#include <fmt/core.h>

#include <algorithm>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

/// The proof that none of the chosen strats can run, if that is so.
std::optional<audit::Refuted> refuteAll(RoomTrial& trial,
                                        const std::function<bool(const Move&)>& chosen) {
  std::vector<Edge> all;
  for (const Move& move : trial.written()) {
    if (!chosen(move)) continue;
    const std::vector<Edge> edges =
        trial.edgesOf(move, allOf({trial.notTurnedOff(), move.strat->need}));
    if (trial.prover().taker(edges)) return std::nullopt;
    all.insert(all.end(), edges.begin(), edges.end());
  }
  return trial.prover().refuteTaking(all);
}

bool isAskedFor(const Room& room, std::uint32_t obstacle) {
  bool asked = false;
  forEachStrat(room, [&](const Strat& strat) {
    for (const auto* test : allWithin<need::Obstacles>(strat.need))
      asked = asked || (test->cleared && (test->mask & obstacle) != 0);
  });
  return asked;
}

bool opensInPassing(const Strat& strat, std::size_t node) {
  return std::ranges::any_of(strat.unlocksDoors, [&](const DoorUnlock& entry) {
    return entry.node == node && std::ranges::count(entry.types, DoorUnlock::Type::Gray) > 0;
  });
}

void checkLock(RoomTrial& trial, std::size_t node, std::size_t index, RoomReport& report) {
  const Lock& lock = trial.room().nodes[node].locks[index];
  if (lock.type == "permanent" || lock.type == "escapeFunnel" ||
      std::ranges::count(trial.catalog().startingLocks, lock.name) > 0) {
    return;
  }
  const auto proof = refuteAll(trial, [&](const Move& move) {
    return (move.role == Move::Role::Unlock && move.strat->from == node && move.subject == index) ||
           (!lock.unlockStrats.empty() && opensInPassing(*move.strat, node));
  });
  if (!proof) return;
  report
      .add(
          Kind::LockNeverOpened, Severity::Error, fmt::format("/nodes/{}/locks/{}", node, index),
          fmt::format("The lock {} has no unlock strat that can run. Give it one, or make its type "
                      "\"permanent\".",
                      quote(lock.name)))
      .proof = proof;
}

}  // namespace

void findUnclearedObstacles(RoomTrial& trial, RoomReport& report) {
  if (!trial.understood()) return;
  const Room& room = trial.room();
  for (std::size_t index = 0; index < room.obstacles.size(); ++index) {
    const std::uint32_t bit = 1U << index;
    const auto proof = refuteAll(
        trial, [&](const Move& move) { return (move.strat->clearsObstacles & bit) != 0; });
    if (!proof) continue;
    const bool asked = isAskedFor(room, bit);
    report
        .add(Kind::ObstacleNeverCleared, asked ? Severity::Error : Severity::Warning,
             fmt::format("/obstacles/{}", index),
             fmt::format("No strat that can run clears the obstacle {}{}.",
                         quote(room.obstacles[index]),
                         asked ? ", yet strats ask for it to be cleared"
                               : ". Clear it somewhere, or remove it"))
        .proof = proof;
  }
}

void findUnopenedLocks(RoomTrial& trial, RoomReport& report) {
  if (!trial.understood()) return;
  for (std::size_t node = 0; node < trial.room().nodes.size(); ++node) {
    for (std::size_t lock = 0; lock < trial.room().nodes[node].locks.size(); ++lock) {
      checkLock(trial, node, lock, report);
    }
  }
}

}  // namespace smtroid::metroid
