#include "solver/search/search.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "region/support/lists.h"

namespace smtroid {

Search::Search(const SearchContext& context, Order order, std::size_t width)
    : context_(&context),
      world_(&context.world()),
      index_(&context.index()),
      graph_(&SkillGraph::of(context.world())),
      skill_(context.skill()),
      order_(order),
      width_(width),
      wealth_(context.wealth),
      fronts_(context.world().vertices.size(), kNo<LabelId>),
      visits_(fronts_.size()) {}

void Search::clear() {
  for (const Label& label : labels_) {
    fronts_[label.vertex] = kNo<LabelId>;
    visits_[label.vertex] = 0;
  }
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
  for (const VertexId vertex : fronts_.ids()) {
    std::size_t rivals = 0;
    for (LabelId id = fronts_[vertex]; id != kNo<LabelId>; id = labels_[id].rival) {
      labels_[id].expanded = false;
      enqueue(id, rivals++);
    }
  }
}

std::vector<Search::Retry> Search::takeRetries(const Evaluator& evaluator) {
  std::vector<Retry> retries = std::exchange(deferred_, {});
  for (const RequirementId requirement : evaluator.changed()) {
    for (const EdgeId edge : index_->edgesWith[requirement]) {
      for (LabelId id = fronts_[world_->edges()[edge].from]; id != kNo<LabelId>;
           id = labels_[id].rival) {
        if (labels_[id].expanded) retries.emplace_back(id, edge);
      }
    }
  }
  // The order of the changes depends on what the evaluator was used for before.
  sortUnique(retries);
  return retries;
}

std::vector<LabelId> Search::frontAt(VertexId vertex) const {
  std::vector<LabelId> front;
  for (LabelId id = fronts_[vertex]; id != kNo<LabelId>; id = labels_[id].rival)
    front.push_back(id);
  std::ranges::sort(front);
  return front;
}

Fronts Search::fronts() const {
  Fronts all(fronts_.size());
  std::vector<Levels> front;
  for (const VertexId vertex : fronts_.ids()) {
    if (!reaches(vertex)) continue;
    front.clear();
    for (LabelId id = fronts_[vertex]; id != kNo<LabelId>; id = labels_[id].rival)
      front.push_back(labels_[id].levels);
    all.set(vertex, front);
  }
  return all;
}

LabelId Search::offer(VertexId vertex, Levels levels, LabelId parent, EdgeId edge) {
  if (!wouldKeep(vertex, levels)) return kNo<LabelId>;
  levels = kept(vertex, levels);
  const int wealth = wealth_(levels);
  std::size_t rivals = 0;
  // The last that is to stay ahead of it, and the last of all.
  LabelId richer = kNo<LabelId>;
  LabelId* poorest = nullptr;
  for (LabelId* link = &fronts_[vertex]; *link != kNo<LabelId>;) {
    Label& rival = labels_[*link];
    if (levels.covers(rival.levels)) {
      rival.live = false;
      *link = rival.rival;
      continue;
    }
    if (rival.wealth >= wealth) richer = *link;
    poorest = std::exchange(link, &rival.rival);
    ++rivals;
  }
  if (poorest != nullptr && rivals >= width_) {
    if (*poorest == richer) return kNo<LabelId>;
    labels_[std::exchange(*poorest, kNo<LabelId>)].live = false;
    --rivals;
  }
  const LabelId id = waypoint(vertex, levels, parent, edge);
  labels_[id].wealth = wealth;
  labels_[id].live = true;
  labels_[id].rival =
      std::exchange(richer == kNo<LabelId> ? fronts_[vertex] : labels_[richer].rival, id);
  enqueue(id, rivals);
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
