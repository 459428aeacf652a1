// Many goals from one start, and which of them have a replayed route so far.
#pragma once

#include <map>

#include "queries/core/certifier.h"

namespace smtroid {

class GoalLedger {
 public:
  /// The start's targets are to be met after each goal.
  explicit GoalLedger(Problem start) : start_(std::move(start)) {}

  /// The target has no test and no bounds.
  void add(std::string subject, Target goal);
  /// It is not asked about, from now on or once the goal `until` is met.
  void drop(std::size_t goal) { wanted_[goal] = false; }
  void wantUntil(std::size_t goal, std::size_t until) { supersedes_[until] = goal; }

  const Problem& start() const { return start_; }
  const std::vector<Target>& goals() const { return goals_; }
  /// For each goal, whether it is still asked about.
  const std::vector<bool>& wanted() const { return wanted_; }
  Problem problemFor(const Target& goal) const;
  /// Meeting any goal that is still asked about; absent if there is none.
  std::optional<Problem> anyLeft() const;

  /// Replays those for goals that are still asked about. Returns whether most of them passed.
  bool offer(const Routes& routes, const Deadline& deadline);
  /// Puts another route in the place of the goal's, if it passes its replay.
  void improve(std::size_t goal, const Route& route, const Deadline& deadline);
  const std::optional<Evidence>& met(std::size_t goal) const { return met_[goal]; }

 private:
  Problem start_;
  std::vector<std::string> subjects_;
  std::vector<Target> goals_;
  std::vector<bool> wanted_;
  std::map<std::size_t, std::size_t> supersedes_;
  std::vector<std::optional<Evidence>> met_;
};

}  // namespace smtroid
