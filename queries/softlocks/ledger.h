// What the routes found so far show about each moment: that it can come about, and that the goal
// can be met after it. A moment counts as safe only on the word of a replay.
#pragma once

#include <map>
#include <optional>

#include "queries/softlocks/moments.h"

namespace smtroid {

class Ledger {
 public:
  /// The problem's targets are the goal. Both arguments must outlive it.
  Ledger(const Problem& problem, const Moments& moments) : problem_(problem), moments_(moments) {}

  /// Meet one of the moments; and meet one of them and then the goal.
  Problem wayInto(const std::vector<MomentId>& moments) const;
  Problem wayThrough(const std::vector<MomentId>& moments) const;

  /// Keeps the route's beginning for each moment on it that has no shorter way in.
  void noteWayIn(const Route& route);
  /// Also takes as safe each moment after which the route meets the goal.
  void noteWayThrough(const Route& route);

  bool isSafe(MomentId moment) const { return safe_.contains(moment); }
  /// Those with no way in so far, and those with a way in but none through.
  std::vector<MomentId> unvisited() const { return moments_.all().without(visited_); }
  std::vector<MomentId> suspects() const { return visited_.without(safe_); }
  /// For a suspect.
  const Route& wayIn(MomentId moment) const { return waysIn_.at(moment); }
  /// Absent if the replay fails.
  std::optional<ReplayedRoute> replayWayIn(MomentId moment) const;

 private:
  const Problem& problem_;
  const Moments& moments_;
  IdSet<MomentId> visited_;
  IdSet<MomentId> safe_;
  std::map<MomentId, Route> waysIn_;
};

}  // namespace smtroid
