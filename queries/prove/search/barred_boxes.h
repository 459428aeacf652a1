// The boxes in which some locations seem to be out of reach. Many locations lie behind the same few
// gates, and one invariant rules them all out.
#pragma once

#include "queries/prove/claim_ledger.h"
#include "queries/search/decide.h"

namespace smtroid {

enum class BarredId : std::uint32_t {};

class BarredBoxes {
 public:
  /// The question must outlive it.
  explicit BarredBoxes(const ProveQuestion& asked);

  const Box& operator[](BarredId id) const { return boxes_[id].box; }
  /// The highest that holds the point and bars the goal.
  std::optional<BarredId> around(const Point& point, std::size_t goal) const;

  /// For a box whose invariant takes a search to find.
  BarredId add(const Box& box, std::size_t goal);
  /// It also bars every other goal that the invariant, which came of the coarsening, keeps away
  /// from.
  BarredId add(const Box& box, std::size_t goal, const Coarsening& coarsening,
               const Invariant& invariant);

  /// Notes that the goal counts on the box.
  void need(BarredId id, std::size_t goal) { boxes_[id].neededBy.push_back(goal); }
  void forgetNeeds();
  /// Takes over what goals count on there. A box of its own stands in wherever it can.
  void takeNeeds(const BarredBoxes& other);
  /// Has those checked that some goal counts on. Throws what the ledger does.
  void enter(ClaimLedger& ledger, Effort& effort) const;

 private:
  struct Barred {
    Box box;
    /// For each goal.
    std::vector<bool> bars;
    std::optional<Coarsening> coarsening{};
    std::vector<std::size_t> neededBy{};
  };

  const ProveQuestion& asked_;
  /// For each goal, where its item is taken from.
  std::vector<std::vector<VertexId>> stands_;
  IdVector<BarredId, Barred> boxes_;
};

}  // namespace smtroid
