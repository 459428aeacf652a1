// The evidence for a yes. Only the interpreter can make a ReplayedRoute, so holding one is proof
// that the route was replayed.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "region/check/interpreter.h"
#include "region/model/problem.h"
#include "region/support/deadline.h"

namespace smtroid {

/// A proposal. Which branch of each `or` to take is left to the replay.
using Route = std::vector<EdgeId>;

/// For each of several goals, a route or none.
using Routes = std::vector<std::optional<Route>>;

struct ReplayedStep {
  EdgeId edge;
  /// Sorted, with no repeats.
  Uses uses;
  Levels after;
  /// The facts that were not true before, emptied locations among them.
  std::vector<FactId> gains;

  bool operator==(const ReplayedStep&) const = default;
};

struct ReplayFailure {
  /// The first step that cannot be taken; the route's length if it ends short of its targets.
  std::size_t position = 0;
  std::string cause;
  /// Some ways through the route were not followed, so it may work after all.
  bool inDoubt = false;
};

class ReplayedRoute {
 public:
  const std::vector<ReplayedStep>& steps() const { return *steps_; }
  Route edges() const;

 private:
  explicit ReplayedRoute(std::vector<ReplayedStep> steps)
      : steps_(std::make_shared<const std::vector<ReplayedStep>>(std::move(steps))) {}
  friend class Replayer;
  std::shared_ptr<const std::vector<ReplayedStep>> steps_;
};

/// Plays the route from the problem's start, and checks that it meets the targets in order. Past
/// the deadline it follows only as many ways through it as take no time, and may fail in doubt.
std::variant<ReplayedRoute, ReplayFailure> replay(const Problem& problem, const Route& route,
                                                  const Deadline& deadline = {});

/// The same, for a caller who does not ask why it fails.
std::optional<ReplayedRoute> tryReplay(const Problem& problem, const Route& route,
                                       const Deadline& deadline = {});

/// A route, for a problem whose first target is this one instead.
struct Trip {
  const Target* target;
  const Route* route;
};
/// As replay() on each, but a start that several routes share is played once.
std::vector<std::optional<ReplayedRoute>> replayEach(const Problem& problem,
                                                     const std::vector<Trip>& trips,
                                                     const Deadline& deadline = {});

}  // namespace smtroid
