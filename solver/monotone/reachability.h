// All that can be reached in a monotone world. Nothing is spent there and no way closes, so this is
// exact wherever the start can be come back to, and takes one pass over the edges. It is cheap to
// copy, and a copy can be given more items and searched on.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "solver/monotone/gates.h"

namespace smtroid {

class Reachability {
 public:
  /// What it took to meet some targets.
  struct Support {
    /// The edges that made the progress.
    std::vector<EdgeId> gains;
    /// How many of the granted items were counted on.
    std::map<ItemId, int> granted;
  };

  static bool appliesTo(const World& world) { return Wiring::of(world) != nullptr; }

  /// The problem must outlive it, and it must apply to its world. It starts from the most that the
  /// problem allows. If `only` is given, no other fact is gained.
  explicit Reachability(const Problem& problem, const IdSet<FactId>* only = nullptr);

  void grant(ItemId item, int count = 1);
  /// Makes the fact true as if a step had, whatever the problem allows. Its item counts as granted.
  void grant(FactId fact);

  bool has(FactId fact) const { return gates_.facts().contains(fact); }
  /// Whether its source is reached and its requirement holds, even if the problem forbids it.
  bool isOpen(EdgeId edge) const;
  /// Whether the start can be reached from the hub.
  bool comesBack() const { return comesBack_; }
  /// How many of the targets, from the first on, can be met.
  std::size_t countMet(std::span<const Target> targets) const;
  bool meetsAll() const { return countMet(problem_->targets) == problem_->targets.size(); }

  /// All of the targets must be met, and all of the facts gained.
  Support supportOf(std::span<const Target> targets, std::span<const FactId> facts = {}) const;
  /// For the problem's targets, of which one must be unmet. Nothing may have been granted.
  Invariant invariant() const;

 private:
  class Tracer;
  /// `fact` is kNo for items that were granted.
  struct Pickup {
    ItemId item;
    int before;
    int count;
    FactId fact;
  };
  /// A target is met at the vertex, by taking the edge unless that is kNo.
  struct Meeting {
    VertexId vertex = kNo<VertexId>;
    EdgeId edge = kNo<EdgeId>;
  };

  bool reaches(VertexId vertex) const { return order_[vertex] > 0; }
  Meeting meetingOf(const Target& target) const;
  void arrive(VertexId vertex, EdgeId edge);
  void take(EdgeId id);
  void pickUp(ItemId item, int count, FactId fact);
  void spread();

  const Problem* problem_;
  const World* world_;
  const IdSet<FactId>* only_;
  Gates gates_;
  /// When each vertex was reached, from 1, and by which edge.
  IdVector<VertexId, int> order_;
  IdVector<VertexId, EdgeId> arrivals_;
  int reached_ = 0;
  IdVector<FactId, EdgeId> gainedBy_;
  std::vector<Pickup> pickups_;
  std::vector<EdgeId> pending_;
  bool comesBack_ = false;
};

}  // namespace smtroid
