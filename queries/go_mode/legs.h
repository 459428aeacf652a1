// What takes the place of tours in a monotone world, where nothing is lost by looking.
//
// A leg is a route that, with certain known items in hand, empties certain candidate locations and
// comes back, or beats the game. Legs can be walked in any order. So a placement is beaten if
// walking every leg that the items found so far allow ends with one that beats the game, and that
// is a formula. One leg serves in many orders of finding, which would each need a tour of its own.
#pragma once

#include <map>
#include <vector>

#include "queries/go_mode/cover.h"
#include "solver/proposals.h"

namespace smtroid {

class Legs {
 public:
  Legs(const PlayerView& view, Terms& terms, const PlacementTerms& placements);
  Legs(const Legs&) = delete;
  Legs& operator=(const Legs&) = delete;

  /// Legs add up only if the player can come back to the start after each.
  bool apply() const { return start_.comesBack(); }
  /// Plays the placement through, and keeps the legs that it takes. Returns whether it is beaten.
  bool learnFrom(const Placement& known, const Supposition& supposition);
  /// It can hold for every placement that the legs do not beat, and for no other.
  TermId unbeaten(const Supposition& supposition);
  /// Those that the supposition allows. Throws Interrupted if one fails its replay.
  Plan replayed(const Supposition& supposition, Effort& effort);

 private:
  struct Leg {
    /// Beyond what the player holds.
    ItemCounts items;
    /// Empty for one that beats the game.
    std::vector<LocationId> stops;
    /// The step that empties each stop, and the progress that it takes to get there.
    std::vector<StepId> takings;
    std::vector<EdgeId> gains;
    std::optional<ReplayedRoute> route{};
  };

  FactId factOf(LocationId location) const { return view_.world().locations[location].emptied; }
  void learn(const Reachability& reachable, const std::vector<LocationId>& reached);
  /// `stop` is kNo for the goal.
  bool isKnown(LocationId stop, const ItemCounts& items) const;
  void add(Leg leg);
  ReplayedRoute replay(const Leg& leg, Effort& effort) const;

  const PlayerView& view_;
  Terms& terms_;
  const PlacementTerms& placements_;
  IdSet<LocationId> candidates_;
  /// Every candidate may be emptied, and none gives an item.
  Problem open_;
  Reachability start_;
  Target home_;
  std::vector<Leg> legs_;
  std::map<LocationId, std::vector<std::size_t>> legsByStop_;
};

}  // namespace smtroid
