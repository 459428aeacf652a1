#include "solver/relax/covered_layers.h"

#include <algorithm>

namespace smtroid {
namespace {

bool liesWithin(const World& world, const Layer& layer, const Layer& wider) {
  if (wider.targetsMet != layer.targetsMet || !layer.must.includes(wider.must) ||
      !wider.may.includes(layer.may))
    return false;
  for (const VertexId vertex : world.vertices.ids()) {
    for (const Levels& levels : layer.fronts[vertex]) {
      if (!frontCovers(wider.fronts[vertex], levels)) return false;
    }
  }
  return true;
}

}  // namespace

void dropCoveredLayers(const World& world, Invariant& invariant) {
  std::vector<Layer>& layers = invariant.layers;
  for (auto layer = layers.begin() + 1; layer != layers.end();) {
    const auto covers = [&](const Layer& later) { return liesWithin(world, *layer, later); };
    layer = std::any_of(layer + 1, layers.end(), covers) ? layers.erase(layer) : layer + 1;
  }
}

}  // namespace smtroid
