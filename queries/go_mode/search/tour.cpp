#include "queries/go_mode/search/tour.h"

#include <algorithm>
#include <span>

#include "solver/proposals.h"

namespace smtroid {
namespace {

class Tourist {
 public:
  Tourist(const Problem& open, const IdSet<LocationId>& candidates, Placement known, Oracle& oracle)
      : world_(*open.world), here_(open), unfound_(std::move(known)), oracle_(oracle) {
    // The planner only goes out of its way for an item, so each candidate holds a useless one.
    token_ = world_.items.add({"token"});
    here_.world = &world_;
    here_.progress.items.add(0);
    for (const LocationId location : candidates.members()) here_.placement[location] = token_;
  }

  std::optional<std::vector<ReplayedStep>> tour() && {
    while (true) {
      const bool anyLeft =
          std::ranges::any_of(unfound_, [](ItemId item) { return item != kNo<ItemId>; });
      if (anyLeft && makeRound()) continue;
      const auto route = oracle_.findRoute(knowingAll());
      if (!route) return std::nullopt;
      if (!followToPickup(*route)) return std::move(steps_);
    }
  }

 private:
  Problem knowingAll() const {
    Problem problem = here_;
    for (const LocationId location : unfound_.ids()) {
      if (problem.placement[location] == token_) problem.placement[location] = unfound_[location];
    }
    return problem;
  }

  /// Returns false if the route ends without finding a known item.
  bool followToPickup(const ReplayedRoute& route) {
    return std::ranges::any_of(route.steps(), [&](const ReplayedStep& step) {
      advance({&step, 1});
      return useWhatWasFound();
    });
  }

  /// Returns whether it found a known item.
  bool makeRound() {
    lookAround();
    if (useWhatWasFound()) return true;
    // The way back must leave no less than there was, which may be too much far from a refill.
    const Levels actual = here_.levels;
    const std::size_t length = steps_.size();
    for (const ResourceId id : world_.resources.ids()) {
      here_.levels.set(id, std::max(world_.resources[id].minimum, here_.levels[id] / 2));
    }
    lookAround();
    if (steps_.size() == length) here_.levels = actual;
    return useWhatWasFound();
  }

  void lookAround() {
    const Stopwatch watch(oracle_.effort().timing.search);
    const auto [route, best] = gatherAll(here_, {oracle_.effort().deadline});
    if (route.empty()) return;
    Problem round = here_;
    round.targets.assign(2, {});
    round.targets[0].steps.insert(world_.edges()[route.back()].step);
    round.targets[1].vertices.insert(world_.edges()[route.back()].to);
    for (const ResourceId id : world_.resources.ids()) {
      round.targets[1].bounds.push_back({id, best[id]});
    }
    if (const auto replayed = tryReplay(round, route, oracle_.effort().deadline))
      advance(replayed->steps());
  }

  void advance(std::span<const ReplayedStep> steps) {
    for (const ReplayedStep& step : steps) {
      for (const FactId fact : step.gains) here_.progress.gain(world_, here_.placement, fact);
      here_.from = world_.edges()[step.edge].to;
      here_.levels = step.after;
      steps_.push_back(step);
    }
  }

  bool useWhatWasFound() {
    bool found = false;
    for (const LocationId location : unfound_.ids()) {
      if (unfound_[location] == kNo<ItemId> ||
          !here_.progress.facts.contains(world_.locations[location].emptied)) {
        continue;
      }
      here_.progress.addItem(world_, std::exchange(unfound_[location], kNo<ItemId>));
      found = true;
    }
    return found;
  }

  World world_;
  /// The problem that is left where the tour has got to.
  Problem here_;
  Placement unfound_;
  Oracle& oracle_;
  ItemId token_{};
  std::vector<ReplayedStep> steps_;
};

}  // namespace

std::optional<std::vector<ReplayedStep>> planTour(const Problem& open,
                                                  const IdSet<LocationId>& candidates,
                                                  const Placement& known, Oracle& oracle) {
  try {
    return Tourist(open, candidates, known, oracle).tour();
  } catch (const Interrupted&) {
    oracle.effort().deadline.check();
    return std::nullopt;
  }
}

}  // namespace smtroid
