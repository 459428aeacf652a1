// Rules out placements in which free items lock themselves in, for a seed that promises that every
// item can be collected. It matters where the player has not seen the free items: a key then lies
// anywhere that it can, but never behind its own door.
#pragma once

#include <vector>

#include "queries/go_mode/lemmas.h"
#include "queries/go_mode/player_view.h"
#include "solver/proposals.h"

namespace smtroid {

class SelfLocks {
 public:
  /// The world must have a wiring.
  SelfLocks(const PlayerView& view, Terms& terms, const PlacementTerms& placements);
  SelfLocks(const SelfLocks&) = delete;
  SelfLocks& operator=(const SelfLocks&) = delete;

  /// If so, excluded() now holds for the placement.
  bool anyIn(const Placement& known);
  /// From the start, this covers every way in which one kind of item locks itself in alone.
  TermId excluded() const { return terms_.any(exclusions_); }
  std::vector<Lemma> takeLemmas();

 private:
  /// The items that are never collected, with the `held` kinds in hand from the start.
  ItemCounts lockedIn(const Placement& known, const IdSet<ItemId>& held) const;
  void exclude(const ItemCounts& locked);

  const PlayerView& view_;
  Terms& terms_;
  const PlacementTerms& placements_;
  IdSet<LocationId> candidates_;
  /// The free items that the player has not seen.
  ItemCounts free_;
  /// With every other item held.
  Problem open_;
  Reachability start_;
  std::vector<TermId> exclusions_;
  /// For each exclusion that has no lemma yet: what is locked, and where it cannot be had.
  std::vector<std::pair<ItemCounts, IdSet<LocationId>>> unproved_;
};

}  // namespace smtroid
