#include "solver/monotone/wiring.h"

#include <algorithm>
#include <utility>

#include "solver/planted_fault.h"

namespace smtroid {
namespace {

bool makesProgress(const Step& step) { return !step.sets.empty() || !step.collects.empty(); }

/// Returns false at a requirement that is not monotone.
bool wireRequirements(const World& world, Wiring& wiring) {
  const RequirementPool& pool = world.requirements;
  wiring.inputs = IdVector<RequirementId, int>(pool.size(), 1);
  wiring.parents = decltype(wiring.parents)(pool.size());
  wiring.itemTests = decltype(wiring.itemTests)(world.items.size());
  wiring.factTests = decltype(wiring.factTests)(world.facts.size(), kNo<RequirementId>);
  for (const RequirementId id : pool.ids()) {
    const auto* item = std::get_if<HasItem>(&pool[id]);
    const auto* fact = std::get_if<HasFact>(&pool[id]);
    if (item != nullptr && item->sense == Sense::Holds && item->count > 0) {
      wiring.itemTests[item->item].push_back({item->count, id});
    } else if (fact != nullptr && fact->sense == Sense::Holds) {
      wiring.factTests[fact->fact] = id;
    } else if (const auto* all = std::get_if<AllOf>(&pool[id])) {
      wiring.inputs[id] = static_cast<int>(all->parts.size());
    } else if (!std::holds_alternative<AnyOf>(pool[id])) {
      return false;
    }
    if (PlantedFault::strikes(PlantedFault::Kind::FoldedToFalse, id)) ++wiring.inputs[id];
    if (PlantedFault::strikes(PlantedFault::Kind::FoldedToTrue, id))
      wiring.inputs[id] = std::min(wiring.inputs[id], 1);
    for (const RequirementId child : childrenOf(pool[id])) wiring.parents[child].push_back(id);
  }
  return true;
}

/// Returns false if an edge moves and makes progress at once, or there is no hub.
bool wireEdges(const World& world, Wiring& wiring) {
  wiring.waiting = decltype(wiring.waiting)(world.requirements.size());
  wiring.leaving = decltype(wiring.leaving)(world.vertices.size());
  wiring.edgesOf = decltype(wiring.edgesOf)(world.steps.size());
  IdVector<VertexId, std::size_t> freeSources(world.vertices.size(), 0);
  IdVector<VertexId, VertexId> lastSource(world.vertices.size(), kNo<VertexId>);
  for (const EdgeId id : world.edges().ids()) {
    const Edge& edge = world.edges()[id];
    wiring.edgesOf[edge.step].push_back(id);
    const bool moves = edge.from != edge.to;
    if (moves && makesProgress(world.steps[edge.step])) return false;
    if (!moves && !makesProgress(world.steps[edge.step])) continue;
    if (edge.requirement != kFree && PlantedFault::strikes(PlantedFault::Kind::DroppedEdge, id))
      continue;
    wiring.waiting[edge.requirement].push_back(id);
    wiring.leaving[edge.from].push_back(id);
    if (moves && edge.requirement == kFree &&
        std::exchange(lastSource[edge.to], edge.from) != edge.from) {
      ++freeSources[edge.to];
    }
  }
  const auto hub = std::ranges::find(freeSources, world.vertices.size() - 1);
  wiring.hub = idAt<VertexId>(static_cast<std::size_t>(hub - freeSources.begin()));
  return hub != freeSources.end();
}

}  // namespace

const Wiring* Wiring::of(const World& world) {
  if (!world.resources.empty() || world.hasUnmodelled()) return nullptr;
  const auto wire = [&] {
    auto wiring = std::make_shared<Wiring>();
    return wireRequirements(world, *wiring) && wireEdges(world, *wiring) ? wiring : nullptr;
  };
  return world.derived().get(wire).get();
}

}  // namespace smtroid
