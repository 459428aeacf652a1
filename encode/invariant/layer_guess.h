// A guess at what lies within reach of a layer's players. It only decides how the obligations are
// split, and Z3 is asked about each piece of it that is used. So a wrong guess can make a check
// fail, but never pass.
#pragma once

#include "region/model/invariant.h"
#include "region/model/problem.h"

namespace smtroid {

class LayerGuess {
 public:
  /// The arguments must outlive it.
  LayerGuess(const Problem& problem, const Layer& layer);

  /// Whether none of them meets its guard.
  bool isShut(RequirementId id);
  /// Whether none of them can hold more than it leaves.
  bool isIdle(const Cap& cap) const;
  /// Whether the edge would stay in the layer even if it cost nothing, and raised all to the
  /// ceiling.
  bool staysForFree(const Edge& edge, const Levels& ceiling) const;
  const Levels& leastCapacity() const { return least_.capacity; }
  const Levels& mostCapacity() const { return most_.capacity; }
  /// Whether the other layer has room for the facts of all of them, once they have gained these.
  bool fitsInto(const Layer& other, std::span<const FactId> gained) const;

 private:
  const World& world_;
  const Layer& layer_;
  Progress least_;
  Progress most_;
  IdVector<RequirementId, std::optional<bool>> shut_;
};

}  // namespace smtroid
