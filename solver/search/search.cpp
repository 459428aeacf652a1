#include "solver/search/search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "region/support/lists.h"

namespace smtroid {

Levels crowdSlack(const World& world, const Progress& progress) {
  constexpr int kParts = 8;
  Levels slack;
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    // Tight routes are mostly short of what keeps the player alive.
    if (resource.kind == Resource::Kind::Pool)
      slack.set(id, progress.capacity[id] / (resource.minimum > 0 ? 2 * kParts : kParts));
  }
  return slack;
}

Search::Search(const SearchContext& context, Order order, std::size_t width)
    : context_(&context),
      world_(&context.world()),
      index_(&context.index()),
      graph_(&SkillGraph::of(context.world())),
      skill_(context.skill()),
      order_(order),
      width_(width),
      wealth_(context.wealth),
      crowd_(context.effort().largeWorld.crowd),
      fronts_(context.world().vertices.size()),
      visits_(context.world().vertices.size()) {}

void Search::clear() {
  for (const Label& label : labels_) visits_[label.vertex] = 0;
  fronts_.clear();
  labels_.clear();
  deferred_.clear();
  queue_ = {};
  guide_ = nullptr;
  effortAtNewVertex_ = effort_;
}

void Search::copyFrom(const Search& other) {
  const SearchContext* own = context_;
  *this = other;
  context_ = own;
}

void Search::setOrder(Order order) {
  if (std::exchange(order_, order) != order) reorder();
}

void Search::steerBy(const Guide& guide) {
  guide_ = &guide;
  order_ = Order::Nearest;
  effortAtNewVertex_ = effort_;
  reorder();
}

void Search::reorder() {
  for (auto waiting = std::exchange(queue_, {}); !waiting.empty(); waiting.pop())
    enqueue(waiting.top().label(), 0);
}

void Search::setWealth(const Wealth& wealth) {
  if (std::exchange(wealth_, wealth) == wealth) return;
  for (Label& label : labels_) label.wealth = wealth(label.levels);
}

void Search::keepFull(const Exactness& exactness, const Levels& full) {
  bounds_.clear();
  for (const auto& exact : exactness) {
    Levels ceiling = full;
    for (const ResourceId id : world_->resources.ids()) {
      if (exact[indexOf(id)] || world_->resources[id].kind != Resource::Kind::Pool)
        ceiling.set(id, kMaxLevel);
    }
    bounds_.add({fullBut(exact, full), ceiling});
  }
}

void Search::raiseSkill(int tier) {
  if (tier <= skill_) return;
  for (const LabelId id : labels_.ids()) {
    if (!labels_[id].live || !labels_[id].expanded) continue;
    for (const SkillGraph::Arc& edge : graph_->from(labels_[id].vertex)) {
      if (edge.tier > skill_ && edge.tier <= tier) defer(id, edge.id);
    }
  }
  skill_ = tier;
}

void Search::enqueue(LabelId id, std::size_t rivals) {
  const Label& label = labels_[id];
  if (order_ == Order::Nearest) {
    // A narrow search looks a few rooms further before it goes over the same ground again.
    constexpr int kCostOfAVisit = 4 * WorldIndex::kDoorCost;
    queue_.emplace(boundOf(id) + (width_ == kExact ? 0 : kCostOfAVisit * visits_[label.vertex]),
                   id);
    return;
  }
  // Putting crowded fronts off lets the search find the refills that will beat most of their
  // labels.
  constexpr int kCrowdingStep = 1 << 24;
  const int crowding = rivals < 2 ? 0 : static_cast<int>(std::bit_width(rivals));
  queue_.emplace(crowding * kCrowdingStep - label.wealth, id);
}

void Search::requeueAll() {
  queue_ = {};
  deferred_.clear();
  for (const VertexId vertex : world_->vertices.ids()) {
    std::size_t rivals = 0;
    for (const LabelId id : fronts_.at(vertex)) {
      labels_[id].expanded = false;
      enqueue(id, rivals++);
    }
  }
}

std::vector<Search::Retry> Search::takeRetries(const Evaluator& evaluator) {
  std::vector<Retry> retries = std::exchange(deferred_, {});
  for (const RequirementId requirement : evaluator.changed()) {
    for (const EdgeId edge : index_->edgesWith[requirement]) {
      for (const LabelId id : fronts_.at(world_->edges()[edge].from)) {
        if (labels_[id].expanded) retries.emplace_back(id, edge);
      }
    }
  }
  // The order of the changes depends on what the evaluator was used for before.
  sortUnique(retries);
  return retries;
}

std::vector<LabelId> Search::frontAt(VertexId vertex) const {
  std::vector<LabelId> front(fronts_.at(vertex).begin(), fronts_.at(vertex).end());
  std::ranges::sort(front);
  return front;
}

Fronts Search::fronts() const {
  Fronts all(world_->vertices.size());
  for (const VertexId vertex : world_->vertices.ids()) {
    if (reaches(vertex)) all.set(vertex, fronts_.levelsAt(vertex));
  }
  return all;
}

LabelId Search::offer(VertexId vertex, Levels levels, LabelId parent, EdgeId edge) {
  if (!wouldKeep(vertex, levels)) return kNo<LabelId>;
  levels = kept(vertex, levels);
  const int wealth = wealth_(levels);
  fronts_.dropCoveredBy(vertex, levels, [&](LabelId beaten) { labels_[beaten].live = false; });
  const std::span<const LabelId> rivals = fronts_.at(vertex);
  std::size_t position = rivals.size();
  while (position > 0 && labels_[rivals[position - 1]].wealth < wealth) --position;
  if (rivals.size() >= width_) {
    if (position == rivals.size()) return kNo<LabelId>;
    labels_[rivals.back()].live = false;
    fronts_.dropLast(vertex);
  }
  const LabelId id = waypoint(vertex, levels, parent, edge);
  labels_[id].wealth = wealth;
  labels_[id].live = true;
  enqueue(id, fronts_.at(vertex).size());
  fronts_.insert(vertex, position, id, levels);
  hasBeenCrowded_ = hasBeenCrowded_ || fronts_.at(vertex).size() >= crowd_;
  return id;
}

LabelId Search::waypoint(VertexId vertex, const Levels& levels, LabelId parent, EdgeId edge) {
  const int cost =
      parent == kNo<LabelId> ? 0 : labels_[parent].cost + index_->costOfComingTo(vertex) + tier_;
  return labels_.add(
      {.levels = levels, .vertex = vertex, .parent = parent, .edge = edge, .cost = cost});
}

void Search::follow(LabelId from, EdgeId edge, const Front& front) {
  for (const Levels& levels : front) offer(world_->edges()[edge].to, levels, from, edge);
}

std::optional<LabelId> Search::next() {
  constexpr std::size_t kLabelsBetweenChecks = 256;
  constexpr std::size_t kMostLabels = 4'000'000;
  while (!queue_.empty()) {
    const LabelId id = queue_.top().label();
    queue_.pop();
    // Going nearest first, a label that has been beaten since may still lead to the shorter route.
    if (!labels_[id].live && order_ == Order::Richest) continue;
    if (effort_++ % kLabelsBetweenChecks == 0) context_->deadline().check();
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
