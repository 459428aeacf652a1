#include "solver/search/live_labels.h"

#include <algorithm>
#include <utility>

namespace smtroid {

void LiveLabels::clear() {
  for (const VertexId vertex : reached_) blocks_[vertex] = {};
  reached_.clear();
  ids_.clear();
  levels_.clear();
}

void LiveLabels::insert(VertexId vertex, std::size_t position, LabelId id, const Levels& levels) {
  Block& block = blocks_[vertex];
  const std::uint32_t from = block.first;
  if (block.room == 0) reached_.push_back(vertex);
  if (block.size == block.room) {
    block.first = static_cast<std::uint32_t>(ids_.size());
    block.room = 2 * block.room + 1;
  }
  const auto insertInto = [&](auto& all, const auto& added) {
    if (all.size() < block.first + block.room) all.resize(block.first + block.room);
    const auto* old = all.data() + from;
    auto* now = all.data() + block.first;
    std::copy_backward(old + position, old + block.size, now + block.size + 1);
    if (now != old) std::copy(old, old + position, now);
    now[position] = added;
  };
  insertInto(ids_, id);
  insertInto(levels_, levels);
  ++block.size;
}

}  // namespace smtroid
