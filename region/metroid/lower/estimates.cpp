#include "region/metroid/lower/estimates.h"

#include <fmt/core.h>

#include "region/support/overloaded.h"

namespace smtroid::metroid {

void Estimates::findInHelper(HelperId helper, Found& found) {
  std::optional<Found>& own = helpers_[helper];
  if (!own) find(catalog_.helpers[helper].need, own.emplace(Found()));
  found.bosses.insert(own->bosses.begin(), own->bosses.end());
  found.drops = found.drops || own->drops;
}

void Estimates::find(const Need& root, Found& found) {
  const Overloaded look{
      [&](const need::Helper& call) { findInHelper(call.helper, found); },
      [&](const need::Hazard& hazard) { found.drops = found.drops || !hazard.drops.empty(); },
      [&](const need::RidleyKill&) { found.bosses.insert(*catalog_.enemies.find("Ridley")); },
      [&](const need::EnemyKill& kill) {
        for (const std::vector<EnemyId>& group : kill.groups) {
          for (const EnemyId enemy : group) {
            if (!catalog_.enemies[enemy].scenarios.empty()) found.bosses.insert(enemy);
          }
        }
      },
      [](const auto&) {}};
  forEachNeed(root, [&](const Need& need) { std::visit(look, need.value); });
}

void Estimates::note(StepId step, const Move& move, const Variant& variant) {
  Found found;
  found.drops = !move.strat->farmDrops.empty() || move.midwayFarm != nullptr;
  find(move.strat->need, found);
  for (const Unlocking& unlocking : variant.unlockings) find(unlocking.strat->need, found);
  for (const EnemyId boss : found.bosses) fights_[boss].insert(step);
  if (found.drops) drops_.insert(step);
}

std::vector<Caveat> Estimates::caveats() const {
  std::vector<Caveat> caveats;
  const auto estimate = [&](std::string text, const IdSet<StepId>& steps) {
    caveats.push_back({.text = std::move(text),
                       .doubts = Caveat::Doubts::No,
                       .steps = steps,
                       .onlyAmounts = true});
  };
  for (const auto& [boss, steps] : fights_) {
    estimate(fmt::format("the cost of fighting {} is an estimate, so a no may not hold for a "
                         "player who fights better",
                         catalog_.enemies[boss].name),
             steps);
  }
  if (!drops_.empty()) {
    estimate(
        "what farms and drops give is an estimate, so a no may not hold for a luckier or more "
        "patient player",
        drops_);
  }
  if (const auto escape = catalog_.flags.find("f_ZebesSetAblaze")) {
    caveats.push_back({.text =
                           "the escape timer is not modelled, so a route through the escape may "
                           "take too long",
                       .doubts = Caveat::Doubts::Yes,
                       .during = escape});
  }
  return caveats;
}

}  // namespace smtroid::metroid
