// The labels on the front of each vertex. A search spends much of its time in asking whether a
// front covers some levels, so those of one front lie side by side.
#pragma once

#include <span>
#include <vector>

#include "region/model/levels.h"

namespace smtroid {

enum class LabelId : std::uint32_t {};

class LiveLabels {
 public:
  explicit LiveLabels(std::size_t vertices) : blocks_(vertices) {}

  std::span<const LabelId> at(VertexId vertex) const {
    return {ids_.data() + blocks_[vertex].first, blocks_[vertex].size};
  }
  std::span<const Levels> levelsAt(VertexId vertex) const {
    return {levels_.data() + blocks_[vertex].first, blocks_[vertex].size};
  }

  void clear();
  void insert(VertexId vertex, std::size_t position, LabelId id, const Levels& levels);
  void dropLast(VertexId vertex) { --blocks_[vertex].size; }

  /// Tells `onDropped` of each.
  template <class OnDropped>
  void dropCoveredBy(VertexId vertex, const Levels& levels, OnDropped onDropped) {
    Block& block = blocks_[vertex];
    std::uint32_t kept = block.first;
    for (std::uint32_t from = block.first; from < block.first + block.size; ++from) {
      if (levels.covers(levels_[from])) {
        onDropped(ids_[from]);
        continue;
      }
      levels_[kept] = levels_[from];
      ids_[kept++] = ids_[from];
    }
    block.size = kept - block.first;
  }

 private:
  /// A stretch of both arrays.
  struct Block {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
    std::uint32_t room = 0;
  };

  IdVector<VertexId, Block> blocks_;
  std::vector<VertexId> reached_;
  std::vector<LabelId> ids_;
  std::vector<Levels> levels_;
};

}  // namespace smtroid
