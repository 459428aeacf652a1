#include "solver/relax/layer_history.h"

#include <algorithm>
#include <set>

#include "solver/plan/way_back.h"

namespace smtroid {
namespace {

/// Calls `visit` with the layer, the edge and the levels after it, from the last step to the first.
template <class Visit>
void traceBack(const std::vector<LayerHistory>& layers, const LayerHistory::Seed& end,
               Visit visit) {
  using Origin = LayerHistory::Origin;
  Levels after = end.levels;
  for (Origin origin = end.origin; origin.layer != SIZE_MAX;) {
    const LayerHistory& history = layers[origin.layer];
    if (origin.edge != kNo<EdgeId>) visit(origin.layer, origin.edge, after);
    const Label& label = history.labels[origin.label];
    after = label.levels;
    origin = label.parent == kNo<LabelId> ? history.origins.at(origin.label)
                                          : Origin{origin.layer, label.parent, label.edge};
  }
}

}  // namespace

Escape traceEscape(const World& world, std::vector<LayerHistory> layers,
                   const LayerHistory::Seed& end) {
  Escape escape{{}, {}, layers.back().may, {}, layers.size()};
  std::set<std::size_t> passed = {layers.size() - 1};
  traceBack(layers, end, [&](std::size_t layer, EdgeId edge, const Levels& after) {
    escape.route.push_back(edge);
    escape.claims.push_back({after, layers[layer].may});
    passed.insert(layer);
  });
  std::ranges::reverse(escape.route);
  std::ranges::reverse(escape.claims);
  for (const std::size_t layer : passed) {
    for (LayerHistory::Absorbed& one : layers[layer].absorbed) {
      Route route;
      traceBack(layers, one.seed,
                [&](std::size_t, EdgeId edge, const Levels&) { route.push_back(edge); });
      std::ranges::reverse(route);
      escape.detours.push_back({std::move(one.gains), std::move(route),
                                poolsOf(world, one.seed.levels), std::move(one.may)});
    }
  }
  return escape;
}

}  // namespace smtroid
