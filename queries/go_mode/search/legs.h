// What takes the place of tours in a monotone world, where nothing is lost by looking. One leg
// serves in many orders of finding, which would each need a tour of its own.
#pragma once

#include <map>

#include "queries/go_mode/placements.h"
#include "solver/proposals.h"

namespace smtroid {

class Legs {
 public:
  /// In `open`, every candidate may be emptied, and none gives an item.
  explicit Legs(Problem open);
  Legs(const Legs&) = delete;
  Legs& operator=(const Legs&) = delete;

  /// Legs add up only if the player can come back to the start after each.
  bool apply() const { return start_.comesBack(); }
  /// Plays through with `extra` held, looking at the locations that are `left` and finding `finds`.
  /// Keeps the legs that it takes, and returns whether the goal is reached.
  bool learnFrom(const Placement& finds, std::vector<LocationId> left, const ItemCounts& extra);
  /// They have no routes yet.
  const std::vector<Leg>& all() const { return legs_; }
  /// Those that need no more than `most`, or else all, with their routes.
  std::vector<Leg> walked(const std::optional<ItemCounts>& most = {});

 private:
  FactId factOf(LocationId location) const { return open_.world->locations[location].emptied; }
  void learn(const Reachability& reachable, const std::vector<LocationId>& reached);
  /// `stop` is kNo for the goal.
  bool isKnown(LocationId stop, const ItemCounts& items) const;
  void add(Leg leg, std::vector<EdgeId> gains);

  Problem open_;
  Reachability start_;
  Target home_;
  std::vector<Leg> legs_;
  /// For each leg, the progress that it takes to get to its stops.
  std::vector<std::vector<EdgeId>> gains_;
  std::map<LocationId, std::vector<std::size_t>> legsByStop_;
};

}  // namespace smtroid
