// The Pareto search. Each vertex keeps every vector of levels that no other there covers. Dropping
// a covered one loses no route, since requirements are monotone.
//
// It can be resumed: once its evaluator assumes more progress, only the edges that this changes are
// tried again. It is a few flat arrays, so it is also cheap to copy.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

#include "region/check/replay.h"
#include "region/model/invariant.h"
#include "solver/planted_fault.h"
#include "solver/search/guide.h"
#include "solver/search/live_labels.h"

namespace smtroid {

struct Label {
  Levels levels;
  VertexId vertex;
  /// Both kNo for a seed.
  LabelId parent;
  EdgeId edge;
  /// Of the way from its seed: its steps, its doors, and how hard its tricks are.
  int cost = 0;
  int wealth = 0;
  /// False once a better label has taken its place on the front.
  bool live = false;
  bool expanded = false;
};

/// For each room, the resources whose levels matter there.
using Exactness = IdVector<RoomId, std::bitset<kMaxResources>>;

/// The `full` levels, with none of the resources that are to be exact.
inline Levels fullBut(const std::bitset<kMaxResources>& exact, Levels full) {
  for (const ResourceId resource : IdRange<ResourceId>(0, kMaxResources)) {
    if (exact[indexOf(resource)]) full.set(resource, 0);
  }
  return full;
}

/// One part in so many of each capacity.
inline Levels slackFor(const Progress& progress, int parts) {
  Levels slack;
  for (const ResourceId id : IdRange<ResourceId>(0, kMaxResources))
    slack.set(id, progress.capacity[id] / parts);
  return slack;
}

/// For an exact search that may thin out its crowded fronts.
Levels crowdSlack(const World& world, const Progress& progress);

class Search {
 public:
  /// Nearest finds short routes. Richest makes the fewest labels on the way to complete fronts.
  enum class Order { Nearest, Richest };
  /// The labels that a vertex may keep. A narrow search keeps the wealthiest few: it is many times
  /// faster where resources trade off, and may miss routes.
  static constexpr std::size_t kNarrow = 3;
  static constexpr std::size_t kExact = SIZE_MAX;

  Search(const SearchContext& context, Order order, std::size_t width = kExact);

  void clear();
  /// Becomes a copy of a search of the same world, but keeps its own context.
  void copyFrom(const Search& other);
  void setWidth(std::size_t width) { width_ = width; }
  void setOrder(Order order);
  /// Turns to that order once so many labels in a row have come to no new vertex. It has long ways
  /// to show for it, but runs out far sooner.
  void goRichestFirstAfter(std::size_t staleLabels) {
    if (staleness() > staleLabels) setOrder(Order::Richest);
  }
  void setWealth(const Wealth& wealth);
  /// A narrow search also drops labels that improve on a known one by no more than this. Going
  /// nearest first, most of the work is otherwise in passing on slight improvements. An exact one
  /// does so only at a crowded front.
  void setSlack(const Levels& slack) { slack_ = slack; }
  /// Whether any front has been crowded since the search was made.
  bool hasBeenCrowded() const { return hasBeenCrowded_; }
  /// Goes nearest first, and heads for where the guide leads now, until the next clear().
  void steerBy(const Guide& guide);
  /// Gives each new label just the `full` level of each pool that is not to be exact.
  void keepFull(const Exactness& exactness, const Levels& full);
  /// For a player who has gained tricks of a higher tier. The next resume() tries their edges.
  void raiseSkill(int tier);
  /// Adds a label unless the front covers it; then it returns kNo<LabelId>.
  LabelId offer(VertexId vertex, Levels levels, LabelId parent = kNo<LabelId>,
                EdgeId edge = kNo<EdgeId>);
  /// Adds a label that only lies on the way to another: it joins no front, and is not expanded.
  LabelId waypoint(VertexId vertex, const Levels& levels, LabelId parent, EdgeId edge);
  /// The next label to expand. Throws Interrupted at the deadline.
  std::optional<LabelId> next();
  /// Richest first: whether all that is left to expand are further trade-offs at vertices that have
  /// labels already. There can be very many, and they seldom lead anywhere new.
  bool onlyTradeOffsLeft() const { return queue_.empty() || queue_.top().lack() > 0; }
  /// Queues every label on a front again, as if none had been expanded.
  void requeueAll();

  // Each of these offers what a plain edge makes of the label, and gives a marked edge that can be
  // taken to `onMarked(label, edge, front)`. If that returns true, they stop and return true.

  template <class OnMarked>
  bool tryEdge(LabelId id, const SkillGraph::Arc& edge, Evaluator& evaluator, OnMarked&& onMarked) {
    const SearchContext::Kind kind = context_->kindOf(edge.step);
    if (kind == SearchContext::Kind::Forbidden ||
        PlantedFault::strikes(PlantedFault::Kind::DroppedEdge, edge.id))
      return false;
    // Most edges only cost, and lead to where there is as much already.
    const bool plain = kind == SearchContext::Kind::Plain;
    const Levels levels = labels_[id].levels;
    if (plain && !edge.mayGain && !wouldKeep(edge.to, levels)) return false;
    if (!evaluator.mayPass(edge.requirement)) return false;
    // The same goes for a farm, which is slow to work out, where its drops would not fit.
    if (plain && edge.mayGain && !wouldKeep(edge.to, evaluator.mostAfter(edge.requirement, levels)))
      return false;
    Front front = {levels};
    evaluator.apply(edge.requirement, front);
    if (front.empty()) return false;
    tier_ = evaluator.tierOf(edge.requirement);
    if (!plain) return onMarked(id, edge.id, front);
    follow(id, edge.id, front);
    return false;
  }
  /// Tries the label's edges that `matter`, and that the player's skill may allow.
  template <class Matters, class OnMarked>
  bool tryEdges(LabelId id, Matters matters, Evaluator& evaluator, OnMarked&& onMarked) {
    for (const SkillGraph::Arc& edge : graph_->from(labels_[id].vertex)) {
      if (edge.tier > skill_) break;
      if (matters(edge) && tryEdge(id, edge, evaluator, onMarked)) return true;
    }
    return false;
  }
  template <class OnMarked>
  bool expand(LabelId id, Evaluator& evaluator, OnMarked&& onMarked) {
    labels_[id].expanded = true;
    return tryEdges(
        id, [](const Edge&) { return true; }, evaluator, onMarked);
  }
  /// Tries again what was deferred, and the edges that the evaluator's last assume() has changed.
  template <class OnMarked>
  bool resume(Evaluator& evaluator, OnMarked&& onMarked) {
    return std::ranges::any_of(takeRetries(evaluator), [&](const Retry& retry) {
      return labels_[retry.first].live &&
             tryEdge(retry.first, graph_->arcOf(retry.second), evaluator, onMarked);
    });
  }

  /// For the edge that was tried last.
  void follow(LabelId from, EdgeId edge, const Front& front);
  /// The next resume() is to try the edge again, whatever has changed.
  void defer(LabelId from, EdgeId edge) { deferred_.emplace_back(from, edge); }

  const IdVector<LabelId, Label>& labels() const { return labels_; }
  bool reaches(VertexId vertex) const { return !fronts_.at(vertex).empty(); }
  /// The oldest first.
  std::vector<LabelId> frontAt(VertexId vertex) const;
  Fronts fronts() const;
  bool covers(VertexId vertex, const Levels& levels) const {
    if (PlantedFault::strikes(PlantedFault::Kind::WrongDominance, vertex)) return reaches(vertex);
    return frontCovers(fronts_.levelsAt(vertex), levels);
  }
  /// What a way through the label to where the guide leads is likely to cost at least.
  int boundOf(LabelId id) const {
    return labels_[id].cost + (guide_ == nullptr ? 0 : guide_->estimateFrom(labels_[id].vertex));
  }
  Route pathTo(LabelId id) const;
  /// The label that its path starts from.
  LabelId seedOf(LabelId id) const;
  /// The labels expanded since it was made.
  std::size_t effort() const { return effort_; }
  /// The labels expanded since it last came to a new vertex.
  std::size_t staleness() const { return effort_ - effortAtNewVertex_; }

 private:
  /// The least comes first: what is lacking, and then the label's age. One number compares fastest.
  struct Queued {
    Queued(int lack, LabelId label)
        : key(std::int64_t{lack} * (std::int64_t{1} << 32U) + static_cast<std::uint32_t>(label)) {}
    int lack() const { return static_cast<int>(key >> 32U); }
    LabelId label() const { return static_cast<LabelId>(key); }
    auto operator<=>(const Queued&) const = default;

    std::int64_t key;
  };
  using Retry = std::pair<LabelId, EdgeId>;

  void enqueue(LabelId id, std::size_t rivals);
  void reorder();
  std::vector<Retry> takeRetries(const Evaluator& evaluator);
  Levels kept(VertexId vertex, Levels levels) const {
    if (bounds_.empty()) return levels;
    const auto& [floor, ceiling] = bounds_[index_->roomOf[vertex]];
    return levels.less(levels.less(ceiling)).atLeast(floor);
  }
  bool wouldKeep(VertexId vertex, const Levels& levels) const {
    const bool isStrict = width_ == kExact && fronts_.at(vertex).size() < crowd_;
    return !covers(vertex, kept(vertex, levels).less(isStrict ? Levels() : slack_));
  }

  const SearchContext* context_;
  const World* world_;
  const WorldIndex* index_;
  const SkillGraph* graph_;
  int skill_;
  Order order_;
  std::size_t width_;
  Wealth wealth_;
  Levels slack_;
  std::size_t crowd_;
  bool hasBeenCrowded_ = false;
  const Guide* guide_ = nullptr;
  /// The least and the most that a label has. Empty where all levels are exact.
  IdVector<RoomId, std::pair<Levels, Levels>> bounds_;
  IdVector<LabelId, Label> labels_;
  /// The wealthiest label of a front is the likeliest to cover another, so it comes first.
  LiveLabels fronts_;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
  std::vector<Retry> deferred_;
  /// How many labels have been expanded at each vertex.
  IdVector<VertexId, std::uint8_t> visits_;
  /// Of the edge that was tried last.
  int tier_ = 0;
  std::size_t effort_ = 0;
  std::size_t effortAtNewVertex_ = 0;
};

}  // namespace smtroid
