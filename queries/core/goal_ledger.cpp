#include "queries/core/goal_ledger.h"

#include <algorithm>

namespace smtroid {

void GoalLedger::add(std::string subject, Target goal) {
  subjects_.push_back(std::move(subject));
  goals_.push_back(std::move(goal));
  wanted_.push_back(true);
  met_.emplace_back();
}

Problem GoalLedger::problemFor(const Target& goal) const {
  Problem problem = start_;
  problem.targets.insert(problem.targets.begin(), goal);
  return problem;
}

std::optional<Problem> GoalLedger::anyLeft() const {
  if (std::ranges::count(wanted_, true) == 0) return std::nullopt;
  Target any;
  for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
    if (wanted_[goal]) any.add(goals_[goal]);
  }
  return problemFor(any);
}

bool GoalLedger::offer(const Routes& routes, const Deadline& deadline) {
  std::vector<Trip> trips;
  for (std::size_t goal = 0; goal < routes.size(); ++goal) {
    if (routes[goal] && wanted_[goal]) trips.push_back({&goals_[goal], &*routes[goal]});
  }
  auto replayed = replayEach(problemFor({}), trips, deadline);
  std::size_t passed = 0;
  for (std::size_t at = 0; at < trips.size(); ++at) {
    const auto goal = static_cast<std::size_t>(trips[at].target - goals_.data());
    if (replayed[at]) ++passed;
    if (!replayed[at] || !wanted_[goal]) continue;
    met_[goal] = Evidence{subjects_[goal], problemFor(goals_[goal]), Yes{std::move(*replayed[at])}};
    drop(goal);
    if (supersedes_.contains(goal)) drop(supersedes_.at(goal));
  }
  return 2 * passed >= trips.size();
}

void GoalLedger::improve(std::size_t goal, const Route& route, const Deadline& deadline) {
  if (auto replayed = tryReplay(met_[goal]->problem, route, deadline))
    met_[goal]->decision = Yes{std::move(*replayed)};
}

}  // namespace smtroid
