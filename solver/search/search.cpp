#include "solver/search/search.h"

#include <algorithm>
#include <bit>

namespace smtroid {

namespace {

Levels lessSlack(Levels levels, const Levels& slack) {
  for (const ResourceId resource : IdRange<ResourceId>(0, kMaxResources)) {
    levels.set(resource, levels[resource] - slack[resource]);
  }
  return levels;
}

}  // namespace

Search::Search(const SearchContext& context, Order order)
    : context_(context),
      order_(order),
      fronts_(context.world().vertices.size()),
      visits_(fronts_.size()) {}

void Search::clear() {
  for (const Label& label : labels_) {
    fronts_[label.vertex].clear();
    visits_[label.vertex] = 0;
  }
  labels_.clear();
  queue_ = {};
}

void Search::enqueue(LabelId id, std::size_t rivals) {
  const Label& label = labels_[id];
  if (order_ == Order::Nearest) {
    // A narrow search looks so many steps further before it goes over the same ground again.
    constexpr int kStepsForAVisit = 12;
    queue_.emplace(narrow_ ? label.depth + kStepsForAVisit * visits_[label.vertex] : 0, id);
    return;
  }
  // Putting crowded fronts off lets the search find the refills that will beat most of their
  // labels.
  constexpr int kCrowdingStep = 1 << 24;
  const int crowding = rivals < 2 ? 0 : static_cast<int>(std::bit_width(rivals));
  queue_.emplace(crowding * kCrowdingStep - context_.wealth(label.levels), id);
}

void Search::requeueAll() {
  queue_ = {};
  for (const std::vector<LabelId>& front : fronts_) {
    for (std::size_t at = 0; at < front.size(); ++at) enqueue(front[at], at);
  }
}

bool Search::makeRoom(std::vector<LabelId>& front, const Levels& levels) {
  constexpr std::size_t kNarrowFront = 3;
  if (!narrow_ || front.size() < kNarrowFront) return true;
  const auto poorest = std::ranges::min_element(
      front, {}, [&](LabelId id) { return context_.wealth(labels_[id].levels); });
  if (context_.wealth(labels_[*poorest].levels) >= context_.wealth(levels)) return false;
  labels_[*poorest].live = false;
  front.erase(poorest);
  return true;
}

bool Search::covers(VertexId vertex, const Levels& levels) const {
  if (PlantedFault::strikes(PlantedFault::Kind::WrongDominance, vertex))
    return !fronts_[vertex].empty();
  return std::ranges::any_of(fronts_[vertex],
                             [&](LabelId known) { return labels_[known].levels.covers(levels); });
}

Levels Search::kept(VertexId vertex, Levels levels) const {
  if (exactness_ != nullptr)
    refillBut((*exactness_)[context_.world().roomOf(vertex)], full_, levels);
  return levels;
}

bool Search::wouldKeep(VertexId vertex, const Levels& levels) const {
  return !covers(vertex, narrow_ ? lessSlack(kept(vertex, levels), slack_) : kept(vertex, levels));
}

LabelId Search::offer(VertexId vertex, Levels levels, LabelId parent, EdgeId edge) {
  if (!wouldKeep(vertex, levels)) return kNo<LabelId>;
  levels = kept(vertex, levels);
  std::erase_if(fronts_[vertex], [&](LabelId known) {
    labels_[known].live = !levels.covers(labels_[known].levels);
    return !labels_[known].live;
  });
  if (!makeRoom(fronts_[vertex], levels)) return kNo<LabelId>;
  const LabelId id = waypoint(vertex, levels, parent, edge);
  labels_[id].live = true;
  fronts_[vertex].push_back(id);
  enqueue(id, fronts_[vertex].size() - 1);
  return id;
}

LabelId Search::waypoint(VertexId vertex, const Levels& levels, LabelId parent, EdgeId edge) {
  const int depth =
      parent == kNo<LabelId> ? 0 : std::min<int>(labels_[parent].depth + 1, UINT16_MAX);
  return labels_.add({.levels = levels,
                      .vertex = vertex,
                      .parent = parent,
                      .edge = edge,
                      .live = false,
                      .depth = static_cast<std::uint16_t>(depth)});
}

void Search::follow(LabelId from, EdgeId edge, const Front& front) {
  for (const Levels& levels : front) offer(context_.world().edges()[edge].to, levels, from, edge);
}

std::optional<LabelId> Search::next() {
  constexpr std::size_t kLabelsBetweenChecks = 256;
  constexpr std::size_t kMostLabels = 20'000'000;
  while (!queue_.empty()) {
    const LabelId id = queue_.top().second;
    queue_.pop();
    // Going nearest first, a label that has been beaten since may still lead to the shorter route.
    if (!labels_[id].live && order_ == Order::Richest) continue;
    if (effort_++ % kLabelsBetweenChecks == 0) context_.deadline().check();
    if (labels_.size() > kMostLabels) throw Interrupted("the search grew too large");
    std::uint8_t& visits = visits_[labels_[id].vertex];
    if (visits == 0) effortAtNewVertex_ = effort_;
    if (labels_[id].live && visits < UINT8_MAX) ++visits;
    return id;
  }
  return std::nullopt;
}

LabelId Search::seedOf(LabelId id) const {
  while (labels_[id].parent != kNo<LabelId>) id = labels_[id].parent;
  return id;
}

Route Search::pathTo(LabelId id) const {
  Route path;
  for (; labels_[id].parent != kNo<LabelId>; id = labels_[id].parent)
    path.push_back(labels_[id].edge);
  std::ranges::reverse(path);
  return path;
}

}  // namespace smtroid
