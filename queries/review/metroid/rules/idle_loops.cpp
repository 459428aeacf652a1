// `no-effect`: a loop that changes nothing in the room and leaves no more of anything.
#include <algorithm>

#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

/// Some entrances are only there so that a way of leaving the room before leads somewhere.
bool couldAsWellComeInNormally(const Room& room, const Strat& strat) {
  using In = Entrance::Kind;
  const Node& node = room.nodes[strat.from];
  const In kind = strat.entrance->kind;
  return node.implicit.comeInNormally && !node.spawnAt &&
         (kind == In::RMode || kind == In::Shinecharging || kind == In::StutterShinecharging ||
          kind == In::Shinecharged);
}

bool promisesNothingElse(const Room& room, const Move& move) {
  const Strat& strat = *move.strat;
  return move.role == Move::Role::Travel && strat.from == strat.to && !leaves(strat) &&
         strat.setsFlags.empty() && strat.collects.empty() && strat.unlocksDoors.empty() &&
         !strat.endsCharged && (!strat.entrance || couldAsWellComeInNormally(room, strat));
}

}  // namespace

void findIdleLoops(RoomTrial& trial, RoomReport& report) {
  for (const Move& move : trial.written()) {
    if (!promisesNothingElse(trial.room(), move)) continue;
    const std::vector<Edge> edges = trial.edgesOf(move);
    const auto& vertices = trial.world().vertices;
    const bool changesRoom = std::ranges::any_of(edges, [&](const Edge& edge) {
      return vertices[edge.from].obstacles != vertices[edge.to].obstacles;
    });
    if (changesRoom) continue;
    const auto proof = trial.prover().refuteGain(edges);
    if (!proof || !trial.prover().taker(edges)) continue;
    report
        .add(Kind::NoEffect, Severity::Warning, *move.strat,
             "It ends where it starts, changes nothing in the room and leaves no more of anything. "
             "Add the effect that it is meant to have, or remove it.")
        .proof = proof;
  }
}

}  // namespace smtroid::metroid
