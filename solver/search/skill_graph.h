// The edges of a world as the search goes through them. Those of each vertex are in the order of
// the skill that they take, so the graph of a tier is a beginning of each list.
#pragma once

#include <span>
#include <vector>

#include "solver/search/world_index.h"

namespace smtroid {

class SkillGraph {
 public:
  struct Arc : Edge {
    EdgeId id;
    /// Nobody can take it whose tricks are all of lower tiers.
    std::uint8_t tier;
    bool mayGain;
  };

  /// The one that all searches of the world share. The world must not change after the first call.
  static const SkillGraph& of(const World& world);
  /// The highest tier of the tricks that are held.
  static int tierOf(const World& world, const Progress& progress);

  std::span<const Arc> from(VertexId vertex) const {
    return {arcs_.data() + first_[indexOf(vertex)], arcs_.data() + first_[indexOf(vertex) + 1]};
  }
  const Arc& arcOf(EdgeId edge) const { return arcs_[positions_[edge]]; }

 private:
  explicit SkillGraph(const World& world);

  std::vector<Arc> arcs_;
  std::vector<std::uint32_t> first_ = {0};
  IdVector<EdgeId, std::uint32_t> positions_;
};

}  // namespace smtroid
