// Which placements are no seed: they cannot be beaten even with every other item held.
//
// The cause is nearly always that some known items lock each other in. One invariant then rules out
// every placement that puts those items beyond what can be reached without them.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "queries/go_mode/lemmas.h"
#include "queries/go_mode/player_view.h"

namespace smtroid {

/// The locations where a known item may lie, other than one of the ignored kinds.
IdSet<LocationId> candidateLocations(const PlacementTerms& placements,
                                     const IdSet<ItemId>& ignored = {});

class SeedFilter {
 public:
  SeedFilter(const PlayerView& view, Terms& terms, const PlacementTerms& placements, Oracle& oracle)
      : view_(view), terms_(terms), placements_(placements), oracle_(oracle) {}

  /// A yes has a replayed route behind it. After a no, excluded() holds for the placement.
  bool isSeed(const Placement& known);
  /// Holds for the placements found so far to be no seed.
  TermId excluded() const { return excluded_; }
  /// What excluded() rests on.
  std::vector<Lemma> takeLemmas() { return std::move(lemmas_); }

 private:
  struct Lockout {
    /// These cannot be had, as long as they lie outside `reached`.
    ItemCounts locked;
    IdSet<LocationId> reached;
    Lemma lemma;
  };

  std::optional<Lockout> lockoutOf(const Placement& known, ItemCounts locked);
  Problem relaxed(const ItemCounts& locked);
  void exclude(const Placement& known, Lockout lockout);

  const PlayerView& view_;
  Terms& terms_;
  const PlacementTerms& placements_;
  Oracle& oracle_;
  /// Made when first needed.
  std::shared_ptr<const World> refilling_;
  std::vector<Placement> seeds_;
  TermId excluded_ = kFalse;
  std::vector<Lemma> lemmas_;
};

}  // namespace smtroid
