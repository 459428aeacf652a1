// What one scan of the planner heads for. The nearest thing that is wanted may turn out to be too
// dear, or to have no way back, and then the search is steered to the others.
#pragma once

#include <vector>

#include "solver/search/search.h"

namespace smtroid {

class Aims {
 public:
  /// A vertex at which the fact can be gained. For the target, that is kNo.
  struct End {
    FactId fact;
    VertexId vertex;
  };

  /// Steers the search, whose progress the guide must have assumed. Both must outlive it.
  Aims(Guide& guide, Search& search, std::vector<VertexId> starts, std::vector<End> ends);

  /// Now and then, steers the search on to what it has not come to.
  void review();
  /// Whether there is no way to anything more, whatever the levels.
  bool noneLeft() const { return left_.empty(); }
  const std::vector<FactId>& comeTo() const { return comeTo_; }
  /// The labels expanded since the search was last steered.
  std::size_t waited() const { return search_.effort() - steeredAt_; }
  /// Whether a way by the label, in a favoured room, costs little more than the best.
  bool isOnTheWay(LabelId id) const {
    return !noneLeft() && search_.boundOf(id) <= guide_.leastCost();
  }

 private:
  void steer();

  Guide& guide_;
  Search& search_;
  std::vector<VertexId> starts_;
  std::vector<End> left_;
  std::vector<VertexId> passed_;
  std::vector<FactId> comeTo_;
  std::size_t steeredAt_ = 0;
};

}  // namespace smtroid
