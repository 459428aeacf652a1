// Which requirements of a monotone world hold, kept up to date as progress grows.
#pragma once

#include <vector>

#include "region/model/progress.h"
#include "solver/monotone/wiring.h"

namespace smtroid {

class Gates {
 public:
  /// The world must have a wiring.
  Gates(const World& world, const Progress& progress);

  const Wiring& wiring() const { return *wiring_; }
  bool holds(RequirementId id) const { return lacking_[id] <= 0; }
  /// The child whose coming true made the requirement hold.
  RequirementId cause(RequirementId id) const { return causes_[id]; }
  int count(ItemId item) const { return counts_[item]; }
  const IdSet<FactId>& facts() const { return facts_; }

  void addItem(ItemId item, int count);
  /// Without the item of a location. Returns whether the fact is new.
  bool addFact(FactId fact);
  /// A requirement that has come true and was not returned before; kNo if there is none.
  RequirementId nextOpened();

 private:
  void open(RequirementId id);

  const Wiring* wiring_;
  IdVector<RequirementId, int> lacking_;
  IdVector<RequirementId, RequirementId> causes_;
  IdVector<ItemId, int> counts_;
  IdSet<FactId> facts_;
  std::vector<RequirementId> opened_;
};

}  // namespace smtroid
