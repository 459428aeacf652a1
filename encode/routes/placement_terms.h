// Every way in which known items may lie, as one formula. Placements are never listed: three items
// that are each somewhere in an area already lie in thousands of ways.
#pragma once

#include <map>
#include <vector>

#include "region/model/progress.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// kNo<ItemId> counts the locations that hold nothing.
using ItemCounts = std::map<ItemId, int>;

/// `count` of the locations each hold one of `kinds`. Two constraints may speak of the same item.
struct HintConstraint {
  std::vector<ItemId> kinds;
  int count = 1;
  std::vector<LocationId> locations;
  /// If given, where each item can lie at all.
  const IdVector<ItemId, IdSet<LocationId>>* homes = nullptr;
  /// Fewer will do, or none.
  bool atMost = false;
};

/// Counts true formulas in unary, which keeps arithmetic out of the solver.
class Tally {
 public:
  /// It counts no further than `limit`.
  explicit Tally(int limit) : limit_(limit) {}

  void add(Terms& terms, TermId formula);
  TermId atLeast(int count) const;
  int most() const { return static_cast<int>(reached_.size()); }

 private:
  int limit_;
  std::vector<TermId> reached_;
};

class PlacementTerms {
 public:
  /// For each item that may lie at a location, the formula that says that it does.
  using Candidates = std::map<ItemId, TermId>;

  /// The known items come out of `pool`. `terms` must outlive this. The world gives the names.
  PlacementTerms(Terms& terms, const World& world, const std::vector<HintConstraint>& constraints,
                 const ItemCounts& pool);

  /// The constraints hold, no location has two items, and the pool has enough of each.
  TermId consistent() const { return consistent_; }
  const IdVector<LocationId, Candidates>& candidates() const { return candidates_; }
  /// The most of each item that can be known.
  const ItemCounts& mostKnown() const { return mostKnown_; }

  /// The known items lie exactly so.
  TermId is(const Placement& known) const;
  /// At least `count` of the item are known to lie outside the locations.
  TermId liesOutside(ItemId item, int count, const IdSet<LocationId>& locations) const;

 private:
  TermId encode(const HintConstraint& constraint, std::size_t number);

  Terms& terms_;
  const World& world_;
  IdVector<LocationId, Candidates> candidates_;
  ItemCounts mostKnown_;
  TermId consistent_ = kTrue;
};

}  // namespace smtroid
