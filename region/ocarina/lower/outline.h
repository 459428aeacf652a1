// All that the steps of one player's world are made from. It leaves out what the locations hold,
// but for the little of that which a rule depends on.
#pragma once

#include "region/ocarina/lower/conditions.h"
#include "region/ocarina/seeds/player_world.h"

namespace smtroid::ocarina {

struct Outline {
  struct Visit {
    Site::Role role;
    /// What is collected in passing, or null.
    const ItemFacts* event;
    Conditions conditions;

    bool operator==(const Visit&) const = default;
  };

  Outline(const PlayerWorld& player, std::vector<int> limits)
      : seed(player.seed), rewardLimits(std::move(limits)) {
    seed.locations.clear();
    seed.abroad.clear();
    seed.unknowns.clear();
    for (const Site& site : player.sites) {
      visits.push_back({site.role, site.role == Site::Role::Automatic ? site.item : nullptr,
                        conditionsOf(site, player.seed.settings)});
    }
  }
  bool operator==(const Outline&) const = default;

  Seed seed;
  /// For each site.
  std::vector<Visit> visits;
  std::vector<int> rewardLimits;
};

}  // namespace smtroid::ocarina
