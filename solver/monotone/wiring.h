// A monotone world read backwards: for each test, what waits for it. A search can then pass on each
// gain to just the requirements and edges that it concerns.
//
// A world is monotone if it has no resources and no negative tests, makes progress only on the
// spot, and has a hub that every vertex leads back to for free. No step can then be a mistake.
#pragma once

#include <memory>
#include <vector>

#include "region/model/world.h"

namespace smtroid {

struct Wiring {
  struct ItemTest {
    int count;
    RequirementId requirement;
  };

  /// Null if the world is not monotone.
  static const Wiring* of(const World& world);

  VertexId hub{};
  /// How many of a requirement's children must hold. It is 1 for a test.
  IdVector<RequirementId, int> inputs;
  IdVector<RequirementId, std::vector<RequirementId>> parents;
  IdVector<ItemId, std::vector<ItemTest>> itemTests;
  /// kNo for a fact that nothing tests.
  IdVector<FactId, RequirementId> factTests;
  /// The edges that move or make progress, by their requirement and by their source.
  IdVector<RequirementId, std::vector<EdgeId>> waiting;
  IdVector<VertexId, std::vector<EdgeId>> leaving;
  IdVector<StepId, std::vector<EdgeId>> edgesOf;
};

}  // namespace smtroid
