// Answers one goal at any point of a space, and generalises each answer to a box of points.
//
// A search takes milliseconds and a proof far longer, so the boundary is found with searches alone.
// A box with no route is only a proposal until `refute` has proved it.
#pragma once

#include <optional>

#include "queries/core/verdict.h"
#include "queries/inventories/space.h"

namespace smtroid {

std::vector<Refutation> refutationsOf(const std::vector<Evidence>& evidence);
/// Throws Interrupted, with the reason, unless the decision is a yes or a no.
bool isYes(const Decision& decision);
/// As `decide`, but a no is not proved. Throws Interrupted at the deadline.
Decision decideUnproved(const Problem& problem, Effort& effort, const ProposeOptions& options);
/// Proves a no that the search has given, or throws Interrupted.
Evidence refute(std::string subject, Problem problem, Effort& effort);
/// Proves that the targets cannot be met anywhere in the box, or throws Interrupted.
Evidence refute(const Space& space, const Box& box, const std::vector<Target>& targets,
                const std::string& phrase, Effort& effort);

/// Its calls throw Interrupted at the deadline.
class GoalBoxes {
 public:
  /// The space and the effort must outlive it.
  GoalBoxes(const Space& space, std::vector<Target> targets, Effort& effort)
      : space_(space), targets_(std::move(targets)), effort_(effort) {}

  /// A yes has been replayed, but a no is not proved.
  Decision probe(const Point& point);
  /// A short route, or a proof. Throws Interrupted if there is neither.
  Evidence evidenceAt(const Point& point, std::string subject);
  /// From a point that suffices, the least one under it where the same route still works.
  Point leastForRoute(const Point& point);
  /// Around a point that suffices, a box for all of which Z3 has checked one route.
  Box boxOfYes(const Point& point);
  /// Around a point that does not, a box for all of which the search has one invariant.
  Box boxOfNo(const Point& point);

 private:
  struct KnownRoute {
    /// What it called for when it was found.
    Point uses;
    Route route;
  };

  std::optional<ReplayedRoute> replayAt(const Point& point, const Route& route) const;
  /// For a point that suffices.
  ReplayedRoute routeAt(const Point& point) { return std::get<Yes>(probe(point)).route; }
  std::optional<Box> checkedBox(const Box& seed);
  bool noRouteIn(const Box& box);

  const Space& space_;
  std::vector<Target> targets_;
  Effort& effort_;
  std::vector<KnownRoute> routes_;
  std::vector<Point> sufficient_;
  std::vector<Box> insufficient_;
};

}  // namespace smtroid
