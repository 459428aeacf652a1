// Where one location comes within reach, as the inventory grows.
//
// It takes a least inventory that no box covers yet. A route from there mostly serves all that lies
// above. With no route, the inventory grows into a box that is as high as can be.
#pragma once

#include "queries/inventories/search/goal_boxes.h"
#include "queries/prove/search/barred_boxes.h"

namespace smtroid {

/// The goal can be met with one inventory, and not with another that has all of that and more.
struct Loss {
  Point lesser;
  Point greater;
};

/// Its calls throw Interrupted at the deadline, or if some inventory cannot be settled.
class Frontier {
 public:
  /// All must outlive it. The ledger gets each route, and `known` each new box with none.
  Frontier(const ProveQuestion& asked, std::size_t goal, ClaimLedger& ledger, BarredBoxes& known,
           Effort& effort);

  /// Covers the inventories with boxes, up to the first loss.
  std::optional<Loss> findLoss();
  /// After one was found, covers all that lies under it. No other loss lies under the result.
  Loss leastLoss();
  /// Tells the known boxes which of them it counts on.
  void noteNeeds();

 private:
  void coverNext();
  Box boxAround(const Point& point);
  void stepOutOf(const Box& box);
  void noteLoss(const Box& served, const Box& barred);

  Box serve(const Point& point, const ReplayedRoute& route);
  Box bar(BarredId id);
  /// For a point with no route, which the coarsening does not account for yet.
  BarredId learnAround(const Point& point);
  BarredId grow(Box box, Invariant invariant);
  std::optional<Invariant> invariantFor(const Box& box, const IdSet<FactId>& foregone = {}) const;

  const Space& space_;
  std::size_t goal_;
  const std::vector<Target>& targets_;
  ClaimLedger& ledger_;
  BarredBoxes& known_;
  Effort& effort_;
  GoalBoxes routes_;
  Coarsening coarsening_;
  /// No box that reaches up to one of these is likely to have an invariant by the coarsening.
  std::vector<Point> tooHigh_;

  /// Every inventory that is not covered lies at or above one of these.
  std::vector<Point> open_;
  std::vector<Box> served_;
  std::vector<BarredId> barred_;
  std::optional<Loss> loss_;
};

}  // namespace smtroid
