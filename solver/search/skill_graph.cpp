#include "solver/search/skill_graph.h"

#include <algorithm>

namespace smtroid {
namespace {

IdVector<RequirementId, std::uint8_t> lowestTiers(const World& world, const WorldIndex& index) {
  IdVector<RequirementId, std::uint8_t> tiers(world.requirements.size());
  for (const ItemId item : world.items.ids()) {
    for (const RequirementId id : index.itemTests[item]) {
      const auto& test = std::get<HasItem>(world.requirements[id]);
      if (test.sense == Sense::Holds && test.count > 0)
        tiers[id] = static_cast<std::uint8_t>(world.items[item].tier);
    }
  }
  // A requirement's parts come before it in the pool.
  for (const RequirementId id : tiers.ids()) {
    const bool chooses = index.nodes[id].kind == WorldIndex::Node::Kind::Any;
    if (chooses) tiers[id] = UINT8_MAX;
    for (const RequirementId part : index.childrenOf(id))
      tiers[id] = chooses ? std::min(tiers[id], tiers[part]) : std::max(tiers[id], tiers[part]);
  }
  return tiers;
}

}  // namespace

SkillGraph::SkillGraph(const World& world) : positions_(world.edges().size()) {
  const WorldIndex& index = WorldIndex::of(world);
  const auto tiers = lowestTiers(world, index);
  arcs_.reserve(world.edges().size());
  for (const VertexId vertex : world.vertices.ids()) {
    for (const EdgeId id : world.edgesFrom(vertex)) {
      const Edge& edge = world.edges()[id];
      arcs_.push_back({edge, id, tiers[edge.requirement], index.nodes[edge.requirement].mayGain});
    }
    std::ranges::sort(arcs_.begin() + first_.back(), arcs_.end(), {},
                      [](const Arc& arc) { return std::pair(arc.tier, arc.id); });
    first_.push_back(static_cast<std::uint32_t>(arcs_.size()));
  }
  for (std::uint32_t at = 0; at < arcs_.size(); ++at) positions_[arcs_[at].id] = at;
}

const SkillGraph& SkillGraph::of(const World& world) {
  return world.derived().get([&] { return SkillGraph(world); });
}

int SkillGraph::tierOf(const World& world, const Progress& progress) {
  int tier = 0;
  for (const ItemId item : world.items.ids()) {
    if (progress.items[item] > 0) tier = std::max(tier, world.items[item].tier);
  }
  return tier;
}

}  // namespace smtroid
