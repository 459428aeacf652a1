// Builds the world of one seed. A vertex is a region and an age and, where the logic checks the
// time of day, a clock. Events are flags. Every vertex leads back to the root, where either age can
// be chosen: whether it can get any further is for the root's own exits to say. The worlds of a
// multiworld lie side by side, and share that choice.
#pragma once

#include "region/model/progress.h"
#include "region/ocarina/seeds/player_world.h"

namespace smtroid::ocarina {

struct Lowered {
  /// An item of the world, as the randomizer knows it.
  struct Origin {
    const ItemFacts* facts = nullptr;
    std::string side{};
    /// Whose it is, as a Seed::world.
    std::size_t owner = 0;
  };
  struct Spot {
    const PlayerWorld* world;
    const Site* site;
  };

  std::shared_ptr<const World> world;
  Placement placement;
  /// With no tricks.
  Progress start;
  PlaceId root{};
  IdVector<LocationId, Spot> sites;
  /// `facts` is null for a trick, and for luck.
  IdVector<ItemId, Origin> items;
  std::map<ItemId, int> unseen;
  ItemId luck = kNo<ItemId>;
  std::vector<PlaceId> unexplored;
  /// See RuleLowering::lacks().
  std::set<std::string> lacks;
  RequirementId victoryOfAll = kNever;
};

/// A world, with all that its steps were made from.
struct LastWorld;

/// The game is beaten when the `winner` has won, or else all have. The result points into `worlds`.
/// Most finds of a race change no step, so it shares the `last` world where it can, and else
/// replaces that. Throws an InputError with the file and line of a bad rule.
Lowered lowerWorlds(const std::vector<PlayerWorld>& worlds, std::optional<std::size_t> winner,
                    std::shared_ptr<const LastWorld>& last);

}  // namespace smtroid::ocarina
