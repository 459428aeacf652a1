// The proposal for a no: a set of states that holds the start, that no step leaves, and that holds
// no state meeting the last target. It is worth nothing until Z3 has checked it.
#pragma once

#include <vector>

#include "region/model/world.h"

namespace smtroid {

/// The states that have met `targetsMet` targets, whose facts include `must` and lie within `may`,
/// and whose levels are covered by the front of their vertex.
struct Layer {
  std::size_t targetsMet = 0;
  IdSet<FactId> must;
  IdSet<FactId> may;
  IdVector<VertexId, std::vector<Levels>> fronts;
};

/// The union of its layers.
struct Invariant {
  std::vector<Layer> layers;

  /// The facts that some layer may hold.
  IdSet<FactId> possibleFacts() const {
    IdSet<FactId> facts;
    for (const Layer& layer : layers) facts.insertAll(layer.may);
    return facts;
  }
};

}  // namespace smtroid
