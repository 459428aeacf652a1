#include "solver/search.h"

#include <algorithm>

namespace smtroid {

Search::Search(const Terrain& terrain, Order order)
    : terrain_(terrain), order_(order), fronts_(terrain.world().vertices.size()) {}

void Search::clear() {
  for (const Label& label : labels_) fronts_[label.vertex].clear();
  labels_.clear();
  queue_ = {};
}

int Search::poverty(const Levels& levels) const {
  if (order_ == Order::Nearest) return 0;
  // Any weights put a label before those that it covers.
  int wealth = 0;
  for (const ResourceId resource : terrain_.world().resources.ids()) wealth += levels[resource];
  return -wealth;
}

bool Search::covers(VertexId vertex, const Levels& levels) const {
  return std::ranges::any_of(fronts_[vertex],
                             [&](LabelId known) { return labels_[known].levels.covers(levels); });
}

LabelId Search::offer(VertexId vertex, const Levels& levels, LabelId parent, EdgeId edge) {
  if (covers(vertex, levels)) return kNo<LabelId>;
  std::erase_if(fronts_[vertex], [&](LabelId known) {
    labels_[known].live = !levels.covers(labels_[known].levels);
    return !labels_[known].live;
  });
  const LabelId id = labels_.add({levels, vertex, parent, edge});
  fronts_[vertex].push_back(id);
  queue_.emplace(poverty(levels), id);
  return id;
}

LabelId Search::waypoint(VertexId vertex, const Levels& levels, LabelId parent, EdgeId edge) {
  return labels_.add({levels, vertex, parent, edge, false});
}

void Search::follow(LabelId from, EdgeId edge, const Front& front) {
  for (const Levels& levels : front) offer(terrain_.world().edges()[edge].to, levels, from, edge);
}

std::optional<LabelId> Search::next() {
  constexpr std::size_t kLabelsBetweenChecks = 256;
  constexpr std::size_t kMostLabels = 20'000'000;
  while (!queue_.empty()) {
    const LabelId id = queue_.top().second;
    queue_.pop();
    // Going nearest first, a label that has been beaten since may still lead to the shorter route.
    if (!labels_[id].live && order_ == Order::Richest) continue;
    if (effort_++ % kLabelsBetweenChecks == 0) terrain_.deadline().check();
    if (labels_.size() > kMostLabels) throw Interrupted("the search grew too large");
    return id;
  }
  return std::nullopt;
}

Route Search::pathTo(LabelId id) const {
  Route path;
  for (; labels_[id].parent != kNo<LabelId>; id = labels_[id].parent)
    path.push_back(labels_[id].edge);
  std::ranges::reverse(path);
  return path;
}

}  // namespace smtroid
