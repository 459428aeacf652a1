// `missing-heat`: a way across a heated room, or a run or farm in it, that says nothing about heat.
#include <algorithm>
#include <array>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

bool takesTime(const Strat& strat) {
  using Out = Exit::Kind;
  constexpr std::array kAfterARun = {Out::Spinning, Out::Mockball, Out::SpringBallBounce,
                                     Out::SpaceJumping};
  return strat.from != strat.to || !strat.farmDrops.empty() ||
         (strat.exit && std::ranges::count(kAfterARun, strat.exit->kind) > 0) ||
         std::ranges::any_of(conjunctsOf(strat.need),
                             [](const Need* need) { return is<need::Run>(*need); });
}

/// There is no heat while G-mode lasts, and a teleport takes no time.
bool escapesHeat(const Catalog& catalog, const Strat& strat) {
  using In = Entrance::Kind;
  if (strat.exit && strat.exit->kind == Exit::Kind::GMode) return true;
  if (!strat.entrance) return mustInvolve(catalog, strat.need, namedAnyOf(catalog, {"canGMode"}));
  return strat.entrance->kind == In::GrappleTeleport ||
         strat.entrance->kind == In::SamusEaterTeleport;
}

/// The same need, for a player who takes no way that costs heat, or that needs a suit against it.
Need withoutHeat(const Catalog& catalog, const Need& root) {
  return avoiding(
      catalog, root,
      eitherOf(namedAnyOf(catalog, {"h_heatProof", "canHeatedGMode"}), [&](const Need& need) {
        const auto* hazard = std::get_if<need::Hazard>(&need.value);
        const auto* item = std::get_if<need::Equipment>(&need.value);
        return (hazard != nullptr && hazard->kind == need::Hazard::Kind::Heat) ||
               (item != nullptr && catalog.equipment[item->item].name == "Varia") ||
               is<need::RidleyKill>(need) || is<need::AutoReserve>(need);
      }));
}

Strat withoutHeat(const Catalog& catalog, Strat strat) {
  strat.need = withoutHeat(catalog, strat.need);
  if (!strat.entrance) return strat;
  auto entrance = std::make_shared<Entrance>(*strat.entrance);
  for (SidePlatform& platform : entrance->platforms) {
    platform.need = withoutHeat(catalog, platform.need);
  }
  strat.entrance = std::move(entrance);
  return strat;
}

}  // namespace

void findMissingHeat(RoomTrial& trial, RoomReport& report) {
  if (std::ranges::none_of(trial.room().heated, &ByEntrance<bool>::value)) return;
  for (Move move : trial.written()) {
    const Strat& strat = *move.strat;
    if (!takesTime(strat) || escapesHeat(trial.catalog(), strat)) continue;
    move.onlyInHeat = Choice::Yes;
    auto route = trial.routeThrough(move, withoutHeat(trial.catalog(), strat));
    if (!route) continue;
    report.warn(Kind::MissingHeat, strat, std::move(*route),
                "It spends time in a heated room, and one way through it neither costs heat frames "
                "nor asks for protection. Add heatFrames.");
  }
}

}  // namespace smtroid::metroid
