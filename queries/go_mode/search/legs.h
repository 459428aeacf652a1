// What takes the place of tours in a monotone world, where nothing is lost by looking. One leg
// serves in many orders of finding, which would each need a tour of its own.
#pragma once

#include <map>

#include "queries/go_mode/placements.h"
#include "solver/proposals.h"

namespace smtroid {

class Legs {
 public:
  explicit Legs(const Placements& placements);
  Legs(const Legs&) = delete;
  Legs& operator=(const Legs&) = delete;

  /// Legs add up only if the player can come back to the start after each.
  bool apply() const { return start_.comesBack(); }
  /// Plays the placement through, and keeps the legs that it takes. Returns whether it is beaten.
  bool learnFrom(const Placement& known, const Supposition& supposition);
  /// They have no routes yet.
  const std::vector<Leg>& all() const { return legs_; }
  /// Those that the supposition allows, with their routes.
  std::vector<Leg> walked(const Supposition& supposition);

 private:
  FactId factOf(LocationId location) const { return open_.world->locations[location].emptied; }
  void learn(const Reachability& reachable, const std::vector<LocationId>& reached);
  /// `stop` is kNo for the goal.
  bool isKnown(LocationId stop, const ItemCounts& items) const;
  void add(Leg leg, std::vector<EdgeId> gains);

  const Placements& placements_;
  /// Every candidate may be emptied, and none gives an item.
  Problem open_;
  Reachability start_;
  Target home_;
  std::vector<Leg> legs_;
  /// For each leg, the progress that it takes to get to its stops.
  std::vector<std::vector<EdgeId>> gains_;
  std::map<LocationId, std::vector<std::size_t>> legsByStop_;
};

}  // namespace smtroid
