#include "region/check/replay.h"

#include <algorithm>
#include <numeric>

#include "region/check/interpreter.h"

namespace smtroid {

/// One way of having played the route so far. Several are kept, since which branch of an `or` was
/// the right one may show only much later.
struct Playthrough {
  Outcome outcome;
  std::size_t targetsMet = 0;
  std::size_t previous = 0;
};
using Playthroughs = std::vector<Playthrough>;

namespace {

void keepBest(Playthroughs& all, Playthrough candidate) {
  const auto asGood = [](const Playthrough& a, const Playthrough& b) {
    return a.targetsMet >= b.targetsMet && a.outcome.levels.covers(b.outcome.levels);
  };
  if (std::ranges::any_of(all, [&](const auto& known) { return asGood(known, candidate); })) return;
  std::erase_if(all, [&](const Playthrough& known) { return asGood(candidate, known); });
  all.push_back(std::move(candidate));
}

}  // namespace

class Replayer {
 public:
  explicit Replayer(const Problem& problem)
      : problem_(problem), world_(*problem.world), progress_(problem.progress), at_(problem.from) {
    Playthrough start{{problem.levels, {}}};
    meetTargetsHere(start);
    history_.push_back({start});
  }

  /// Goes back to just after the first `length` steps.
  void rewind(std::size_t length) {
    while (steps_.size() > length) {
      if (!steps_.back().gains.empty()) {
        progress_ = std::move(beforeGains_.back());
        beforeGains_.pop_back();
      }
      at_ = world_.edges()[steps_.back().edge].from;
      steps_.pop_back();
      history_.pop_back();
    }
  }
  std::size_t length() const { return steps_.size(); }

  /// Returns why the edge cannot be taken, or nothing if it was.
  std::string take(EdgeId id) {
    if (indexOf(id) >= world_.edges().size()) return "there is no such step";
    const Edge& edge = world_.edges()[id];
    if (edge.from != at_) return "it does not start where the step before it ends";
    if (!problem_.allows(edge.step)) return "the query does not allow it";
    if (world_.steps[edge.step].unbounded) return "it is not modelled";

    Playthroughs next;
    for (std::size_t previous = 0; previous < history_.back().size(); ++previous) {
      const Playthrough& before = history_.back()[previous];
      for (Outcome& outcome :
           interpret(world_, edge.requirement, progress_, before.outcome.levels)) {
        keepBest(next, {std::move(outcome), before.targetsMet, previous});
      }
    }
    if (next.empty()) return "its requirements are not met";

    at_ = edge.to;
    steps_.push_back({id, {}, {}, applyEffects(world_.steps[edge.step], next)});
    for (Playthrough& playthrough : next) {
      if (!finished(playthrough) &&
          problem_.targets[playthrough.targetsMet].steps.contains(edge.step)) {
        ++playthrough.targetsMet;
      }
      meetTargetsHere(playthrough);
    }
    history_.push_back(std::move(next));
    return {};
  }

  /// A playthrough that met every target, if there is one.
  std::optional<ReplayedRoute> finish() const {
    const Playthroughs& last = history_.back();
    const auto winner = std::ranges::find_if(last, [&](const auto& one) { return finished(one); });
    if (winner == last.end()) return std::nullopt;
    auto chosen = static_cast<std::size_t>(winner - last.begin());
    std::vector<ReplayedStep> steps = steps_;
    for (std::size_t position = steps.size(); position > 0; --position) {
      const Playthrough& playthrough = history_[position][chosen];
      ReplayedStep& step = steps[position - 1];
      step.after = playthrough.outcome.levels;
      step.uses = playthrough.outcome.uses;
      std::ranges::sort(step.uses);
      step.uses.erase(std::unique(step.uses.begin(), step.uses.end()), step.uses.end());
      chosen = playthrough.previous;
    }
    return ReplayedRoute(std::move(steps));
  }

 private:
  bool finished(const Playthrough& playthrough) const {
    return playthrough.targetsMet == problem_.targets.size();
  }

  void meetTargetsHere(Playthrough& playthrough) const {
    while (!finished(playthrough)) {
      const Target& target = problem_.targets[playthrough.targetsMet];
      const Levels& levels = playthrough.outcome.levels;
      if (!target.vertices.contains(at_) || !target.withinBounds(levels) ||
          interpret(world_, target.test, progress_, levels).empty()) {
        return;
      }
      ++playthrough.targetsMet;
    }
  }

  std::vector<FactId> applyEffects(const Step& step, Playthroughs& playthroughs) {
    std::vector<FactId> gains = problem_.gainsOf(step, progress_.facts);
    for (Playthrough& playthrough : playthroughs) {
      Levels& levels = playthrough.outcome.levels;
      levels = levelsAfterGains(problem_, gains, progress_, levels);
    }
    if (!gains.empty()) beforeGains_.push_back(progress_);
    for (const FactId fact : gains) progress_.gain(world_, problem_.placement, fact);
    return gains;
  }

  const Problem& problem_;
  const World& world_;
  Progress progress_;
  VertexId at_;
  std::vector<Playthroughs> history_;
  std::vector<ReplayedStep> steps_;
  /// One for each step that has gains.
  std::vector<Progress> beforeGains_;
};

Route ReplayedRoute::edges() const {
  Route route;
  for (const ReplayedStep& step : steps_) route.push_back(step.edge);
  return route;
}

std::variant<ReplayedRoute, ReplayFailure> replay(const Problem& problem, const Route& route) {
  Replayer replayer(problem);
  for (std::size_t position = 0; position < route.size(); ++position) {
    std::string cause = replayer.take(route[position]);
    if (!cause.empty()) return ReplayFailure{position, std::move(cause)};
  }
  auto replayed = replayer.finish();
  if (!replayed) return ReplayFailure{route.size(), "the route ends short of its goal"};
  return std::move(*replayed);
}

std::optional<ReplayedRoute> tryReplay(const Problem& problem, const Route& route) {
  auto replayed = replay(problem, route);
  auto* good = std::get_if<ReplayedRoute>(&replayed);
  return good != nullptr ? std::optional(std::move(*good)) : std::nullopt;
}

std::vector<std::optional<ReplayedRoute>> replayEach(const Problem& problem,
                                                     const std::vector<Trip>& trips) {
  std::vector<std::size_t> order(trips.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, [&](std::size_t a, std::size_t b) { return *trips[a].route < *trips[b].route; });
  const World& world = *problem.world;
  std::vector<std::optional<ReplayedRoute>> replayed(trips.size());
  Problem aimed = problem;
  std::optional<Replayer> replayer;
  const Trip* last = nullptr;
  for (const std::size_t at : order) {
    const Trip& trip = trips[at];
    const Route& route = *trip.route;
    // Steps play the same for two trips as long as neither's target can have been met.
    const auto playsTheSame = [&](std::size_t position) {
      if (position >= std::min(route.size(), replayer->length()) ||
          route[position] != (*last->route)[position])
        return false;
      const StepId step = world.edges()[route[position]].step;
      return !last->target->steps.contains(step) && !trip.target->steps.contains(step);
    };
    std::size_t position = 0;
    aimed.targets.front() = *trip.target;
    if (last != nullptr && last->target->vertices.empty() && trip.target->vertices.empty()) {
      while (playsTheSame(position)) ++position;
      replayer->rewind(position);
    } else {
      replayer.emplace(aimed);
    }
    while (position < route.size() && replayer->take(route[position]).empty()) ++position;
    if (position == route.size()) replayed[at] = replayer->finish();
    last = &trip;
  }
  return replayed;
}

}  // namespace smtroid
