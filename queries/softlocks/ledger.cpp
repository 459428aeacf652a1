#include "queries/softlocks/ledger.h"

namespace smtroid {

Problem Ledger::wayInto(const std::vector<MomentId>& moments) const {
  Problem problem = problem_;
  problem.targets = {moments_.anyOf(moments)};
  return problem;
}

Problem Ledger::wayThrough(const std::vector<MomentId>& moments) const {
  Problem problem = problem_;
  problem.targets.insert(problem.targets.begin(), moments_.anyOf(moments));
  return problem;
}

void Ledger::noteWayIn(const Route& route) {
  for (const auto& [moment, steps] : moments_.along(route)) {
    if (isSafe(moment)) continue;
    if (visited_.insert(moment) || steps < wayIn(moment).size())
      waysIn_[moment].assign(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(steps));
  }
}

void Ledger::noteWayThrough(const Route& route) {
  std::vector<Moments::Occurrence> open = moments_.along(route);
  std::erase_if(open, [&](const Moments::Occurrence& one) { return isSafe(one.moment); });
  // A goal that is met after one moment is met after all the earlier ones.
  while (!open.empty() &&
         std::holds_alternative<ReplayFailure>(replay(wayThrough({open.back().moment}), route))) {
    open.pop_back();
  }
  for (const Moments::Occurrence& one : open) {
    visited_.insert(one.moment);
    safe_.insert(one.moment);
    waysIn_.erase(one.moment);
  }
  noteWayIn(route);
}

std::optional<ReplayedRoute> Ledger::replayWayIn(MomentId moment) const {
  return tryReplay(wayInto({moment}), wayIn(moment));
}

}  // namespace smtroid
