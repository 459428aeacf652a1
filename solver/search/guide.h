// The graph as one player's progress leaves it, with levels left out. Costs are measured on it
// backwards from where a search is headed, so the search goes straight there unless levels bar the
// way. That takes a small part of the time of a search over the same ground.
#pragma once

#include <span>
#include <vector>

#include "solver/search/search_context.h"

namespace smtroid {

class Guide {
 public:
  static constexpr int kNoWay = 1 << 20;
  /// What a way may cost more, to go by something in a favoured room.
  static constexpr int kDetour = 16;

  /// What counts as had, if the player could take some step that gains it.
  enum class Hopes { Openings, OpeningsAndFlags };

  /// The context must outlive it.
  explicit Guide(const SearchContext& context, Hopes hopes = Hopes::Openings);

  void assume(const Progress& held);
  /// Whether it might pass with enough of everything.
  bool allows(RequirementId requirement) { return tierOf(requirement) != Tier::Barred; }
  bool allows(const Edge& edge) {
    return allows(edge.requirement) && context_.kindOf(edge.step) != SearchContext::Kind::Forbidden;
  }

  /// Where it allows one of the steps to be taken.
  std::vector<VertexId> startsOf(const std::vector<StepId>& steps);
  /// Where it allows the target to be met, at once or by one step.
  std::vector<VertexId> placesToMeet(const Target& target);

  /// How far it measures.
  struct Extent {
    /// To this cost at most.
    int bound = kNoWay;
    /// And only so far beyond the nearest start.
    int margin = kNoWay;
    bool withinRoom = false;
  };
  /// Returns whether there is a way from one of the starts to one of the ends, within the bound.
  bool leadTo(std::span<const VertexId> ends, std::span<const VertexId> starts,
              const Extent& extent);
  /// Of the best such way.
  int leastCost() const { return leastCost_; }

  /// These rooms seem nearer, so a search looks around in them before it goes on.
  void favour(IdSet<RoomId> rooms) { favoured_ = std::move(rooms); }
  int estimateFrom(VertexId vertex) const {
    return std::min(costs_[vertex], measuredTo_) -
           (favoured_.contains(index_.roomOf[vertex]) ? kDetour : 0);
  }

  /// In labels that a search would expand in the same time.
  std::size_t effort() const { return measured_ / 4; }

 private:
  /// A bit for each kind of progress that a requirement depends on.
  using Tested = std::uint32_t;
  /// The lowest whose tricks could meet a requirement.
  enum class Tier : std::uint8_t { Lowest = 0, Barred = UINT8_MAX - 1, Unknown = UINT8_MAX };

  Tier tierOf(RequirementId id) { return tiers_[id] != Tier::Unknown ? tiers_[id] : workOut(id); }
  Tier workOut(RequirementId id);
  Tier tierOfLeaf(const Requirement& leaf);
  bool couldGain(FactId fact);
  void comeTo(VertexId vertex, int cost);
  void goBackFrom(VertexId vertex);

  const SearchContext& context_;
  const World& world_;
  const WorldIndex& index_;
  const IdVector<RequirementId, Tested>& tested_;
  const Grouped<VertexId, Edge>& edgesInto_;
  Hopes hopes_;
  Progress held_;
  IdVector<RequirementId, Tier> tiers_;
  /// Those whose tier is known, and could change.
  std::vector<std::pair<RequirementId, Tested>> known_;
  /// The facts that couldGain() is being asked about.
  IdSet<FactId> gaining_;
  IdVector<VertexId, int> costs_;
  /// By cost, the vertices that have had it.
  std::vector<std::vector<VertexId>> rings_;
  int measuredTo_ = 0;
  int leastCost_ = kNoWay;
  IdSet<RoomId> favoured_;
  /// The vertices that it has gone back from, since it was made.
  std::size_t measured_ = 0;
};

}  // namespace smtroid
