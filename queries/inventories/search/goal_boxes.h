// Answers one goal at any point of a space, and generalises each answer to a box of points.
//
// A search takes milliseconds and a proof far longer, so the boundary is found with searches alone.
// Each box is only a proposal, until a ledger has had it checked.
#pragma once

#include <optional>

#include "queries/inventories/space.h"
#include "queries/search/decide.h"

namespace smtroid {

inline constexpr ProposeOptions kExpectingNo{.trim = false, .expectNo = true};

/// A route from the lowest point of a box that works throughout it.
struct ServedBox {
  Box box;
  Route route;
};

/// Its calls throw Interrupted at the deadline.
class GoalBoxes {
 public:
  /// The space and the effort must outlive it.
  GoalBoxes(const Space& space, std::vector<Target> targets, Effort& effort)
      : space_(space), targets_(std::move(targets)), effort_(effort) {}

  /// The next two, in turn.
  Guess probe(const Point& point);
  std::optional<ReplayedRoute> knownRouteAt(const Point& point);
  Guess searchAt(const Point& point);
  /// For a point that suffices.
  ReplayedRoute routeAt(const Point& point);
  /// For a box with no route.
  Source invariants() { return searching(effort_, kExpectingNo); }
  /// A short route, or an invariant. Throws Interrupted if there is neither.
  Source shownAt(const Point& point);
  /// From a point that suffices, the least one under it where the same route still works.
  Point leastForRoute(const Point& point);
  /// The same, but it may be with another route, which needs much less.
  Point leastUnder(const Point& point);
  /// Around a point that suffices, a box for all of which Z3 has checked one route.
  ServedBox boxOfYes(const Point& point);
  /// Around a point that does not, a box for all of which the search has one invariant.
  /// It reaches no higher than the ceiling.
  Box boxOfNo(const Point& point, const Point& ceiling);

 private:
  struct KnownRoute {
    /// What it called for when it was found.
    Point uses;
    Route route;
  };

  std::optional<ReplayedRoute> replayAt(const Point& point, const Route& route) const;
  /// A few different ones, for the points that it lacks least of. The nearest comes first.
  std::vector<const Route*> routesNear(const Point& point) const;
  /// Where the nearest route cannot be mended, a no is likely.
  Guess mendOrSearch(const Point& point);
  void note(const Point& point, const ReplayedRoute& route);
  std::optional<ServedBox> checkedBox(const Box& seed);
  bool noRouteIn(const Box& box);
  /// Whether mending routes, and guesses by the closure, are worth their mistakes.
  bool isLarge() const;
  /// The top of a box around this one in which the closure does not get to the goal, if there is
  /// such a box.
  std::optional<Point> hopelessUpTo(const Box& box, const Point& ceiling) const;

  const Space& space_;
  std::vector<Target> targets_;
  Effort& effort_;
  std::vector<KnownRoute> routes_;
  std::vector<Point> sufficient_;
  std::vector<Box> insufficient_;
};

}  // namespace smtroid
