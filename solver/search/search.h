// The exact Pareto search, with progress fixed. Each vertex keeps every vector of levels that no
// other there covers. Dropping a covered one loses no route, since requirements are monotone.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <queue>
#include <vector>

#include "region/check/replay.h"
#include "solver/planted_fault.h"
#include "solver/search/search_context.h"

namespace smtroid {

enum class LabelId : std::uint32_t {};

struct Label {
  Levels levels;
  VertexId vertex;
  /// Both kNo for a seed.
  LabelId parent;
  EdgeId edge;
  /// False once a better label has taken its place on the front.
  bool live = true;
  /// The steps from its seed.
  std::uint16_t depth = 0;
};

/// For each room, the resources whose levels matter there.
using Exactness = IdVector<RoomId, std::bitset<kMaxResources>>;

/// Raises the levels to at least `full`, but for the exact ones.
inline void refillBut(const std::bitset<kMaxResources>& exact, const Levels& full, Levels& levels) {
  for (const ResourceId resource : IdRange<ResourceId>(0, kMaxResources)) {
    if (!exact[indexOf(resource)]) levels.set(resource, std::max(levels[resource], full[resource]));
  }
}

class Search {
 public:
  /// Nearest finds short routes. Richest makes the fewest labels on the way to complete fronts.
  enum class Order { Nearest, Richest };
  static constexpr ProgressMask kEveryEdge = 0;
  /// Those that the evaluator's last assume() has changed.
  static constexpr ProgressMask kChangedEdges = ~ProgressMask{0};

  Search(const SearchContext& context, Order order);

  void clear();
  /// Keeps only the wealthiest few labels at each vertex, or all of them again. A narrow search is
  /// many times faster where resources trade off, and may miss routes.
  void setNarrow(bool narrow) { narrow_ = narrow; }
  /// A narrow search also drops labels that improve on a known one by no more than this. Going
  /// nearest first, most of the work is otherwise in passing on slight improvements.
  void setSlack(const Levels& slack) { slack_ = slack; }
  /// Raises each label to at least `full`, but for what is to be exact, which must outlive the
  /// search.
  void keepFull(const Exactness& exactness, const Levels& full) {
    exactness_ = &exactness;
    full_ = full;
  }
  /// Adds a label unless the front covers it; then it returns kNo<LabelId>.
  LabelId offer(VertexId vertex, Levels levels, LabelId parent = kNo<LabelId>,
                EdgeId edge = kNo<EdgeId>);
  /// Adds a label that only lies on the way to another: it joins no front, and is not expanded.
  LabelId waypoint(VertexId vertex, const Levels& levels, LabelId parent, EdgeId edge);
  /// The next label to expand. Throws Interrupted at the deadline.
  std::optional<LabelId> next();
  /// Richest first: whether all that is left to expand are further trade-offs at vertices that have
  /// labels already. There can be very many, and they seldom lead anywhere new.
  bool onlyTradeOffsLeft() const { return queue_.empty() || queue_.top().first > 0; }
  /// Queues every label on a front again, as if none had been expanded.
  void requeueAll();

  /// Offers what the plain edges make of the label, and gives each marked edge that can be taken to
  /// `onMarked(label, edge, front)`, which returns true to stop. Unless `only` is kEveryEdge, a
  /// plain edge is tried only if it tests some of that progress, or is one of kChangedEdges.
  template <class OnMarked>
  bool expand(LabelId id, Evaluator& evaluator, ProgressMask only, OnMarked&& onMarked) {
    const World& world = context_.world();
    const Label label = labels_[id];
    for (const EdgeId edgeId : world.edgesFrom(label.vertex)) {
      const Edge& edge = world.edges()[edgeId];
      const SearchContext::Kind kind = context_.kindOf(edge.step);
      if (kind == SearchContext::Kind::Forbidden ||
          PlantedFault::strikes(PlantedFault::Kind::DroppedEdge, edgeId))
        continue;
      const bool unaffected =
          only != kEveryEdge && kind == SearchContext::Kind::Plain &&
          (only == kChangedEdges ? !evaluator.changed(edge.requirement)
                                 : (world.requirements.mask(edge.requirement) & only) == 0);
      if (unaffected || !evaluator.mayPass(edge.requirement)) continue;
      // Most edges only cost, and lead to where there is as much already.
      if (kind == SearchContext::Kind::Plain && !evaluator.mayGain(edge.requirement) &&
          !wouldKeep(edge.to, label.levels))
        continue;
      Front front = {label.levels};
      evaluator.apply(edge.requirement, front);
      if (kind == SearchContext::Kind::Plain) {
        follow(id, edgeId, front);
      } else if (!front.empty() && onMarked(id, edgeId, front)) {
        return true;
      }
    }
    return false;
  }
  void follow(LabelId from, EdgeId edge, const Front& front);

  const IdVector<LabelId, Label>& labels() const { return labels_; }
  const std::vector<LabelId>& frontAt(VertexId vertex) const { return fronts_[vertex]; }
  bool covers(VertexId vertex, const Levels& levels) const;
  Route pathTo(LabelId id) const;
  /// The label that its path starts from.
  LabelId seedOf(LabelId id) const;
  /// The labels expanded since it was made.
  std::size_t effort() const { return effort_; }
  /// The labels expanded since it last came to a new vertex.
  std::size_t staleness() const { return effort_ - effortAtNewVertex_; }

 private:
  /// The least comes first: what is lacking, and then the label's age.
  using Queued = std::pair<int, LabelId>;
  void enqueue(LabelId id, std::size_t rivals);
  Levels kept(VertexId vertex, Levels levels) const;
  bool wouldKeep(VertexId vertex, const Levels& levels) const;
  bool makeRoom(std::vector<LabelId>& front, const Levels& levels);

  const SearchContext& context_;
  Order order_;
  bool narrow_ = false;
  Levels slack_;
  const Exactness* exactness_ = nullptr;
  Levels full_;
  IdVector<LabelId, Label> labels_;
  IdVector<VertexId, std::vector<LabelId>> fronts_;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
  /// How many labels have been expanded at each vertex.
  IdVector<VertexId, std::uint8_t> visits_;
  std::size_t effort_ = 0;
  std::size_t effortAtNewVertex_ = 0;
};

}  // namespace smtroid
