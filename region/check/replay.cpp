#include "region/check/replay.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "region/check/interpreter.h"

namespace smtroid {

/// One way of having played the route so far. Several are kept, since which branch of an `or` was
/// the right one may show only much later.
struct Playthrough {
  Outcome outcome;
  std::size_t targetsMet = 0;
  std::size_t previous = 0;
};
using Playthroughs = boost::container::small_vector<Playthrough, 1>;

namespace {

/// About how many ways are followed. A fight can be won with hundreds of mixes of ammo, and nearly
/// always one of a few will do. To follow fewer ways can only make a good route fail.
constexpr std::size_t kFewWays = 1;
constexpr std::size_t kManyWays = 48;

std::size_t moreThan(std::size_t ways) { return std::max(kManyWays, 4 * ways); }

bool isTheLast(std::size_t ways, const Deadline& deadline) {
  return ways >= kManyWays && deadline.passed();
}

void keepBest(Playthroughs& all, Playthrough&& candidate) {
  const auto asGood = [](const Playthrough& a, const Playthrough& b) {
    return a.targetsMet >= b.targetsMet && a.outcome.levels.covers(b.outcome.levels);
  };
  if (std::ranges::any_of(all, [&](const auto& known) { return asGood(known, candidate); })) return;
  const auto isBeaten = [&](const Playthrough& known) { return asGood(candidate, known); };
  all.erase(std::remove_if(all.begin(), all.end(), isBeaten), all.end());
  all.push_back(std::move(candidate));
}

/// Keeps, for each resource, the way that leaves the most of it, and those that leave the most of
/// whatever is scarcest. Returns whether it has dropped any.
bool thinOut(Playthroughs& all, std::size_t ways, const World& world, const Levels& capacity) {
  if (all.size() < ways + 2 * kMaxResources) return false;
  Playthroughs kept;
  const auto keepHighest = [&](std::size_t count, const auto& measure) {
    std::vector<std::tuple<std::size_t, double, std::ptrdiff_t>> ranks;
    for (const Playthrough& one : all)
      ranks.emplace_back(one.targetsMet, measure(one.outcome.levels), -std::ssize(ranks));
    const auto end = ranks.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::partial_sort(ranks, end, std::greater<>());
    for (auto rank = ranks.begin(); rank != end; ++rank)
      keepBest(kept, Playthrough(*(all.begin() - std::get<2>(*rank))));
  };
  for (const ResourceId id : world.resources.ids())
    keepHighest(1, [&](const Levels& levels) { return levels[id]; });
  keepHighest(ways, [&](const Levels& levels) {
    double product = 1;
    for (const ResourceId id : world.resources.ids())
      product *= (levels[id] + 1.0) / (capacity[id] + 1);
    return product;
  });
  all = std::move(kept);
  return true;
}

}  // namespace

class Replayer {
 public:
  Replayer(const Problem& problem, std::size_t ways, const Deadline& deadline)
      : problem_(problem),
        world_(*problem.world),
        ways_(ways),
        deadline_(deadline),
        progress_(problem.progress),
        at_(problem.from) {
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

  /// Plays the route on from where it has got to.
  std::variant<ReplayedRoute, ReplayFailure> play(const Route& route) {
    history_.reserve(route.size() + 1);
    steps_.reserve(route.size());
    while (length() < route.size()) {
      std::string cause = take(route[length()]);
      if (!cause.empty()) return ReplayFailure{length(), std::move(cause), dropped_};
    }
    auto replayed = finish();
    if (!replayed) return ReplayFailure{route.size(), "the route ends short of its goal", dropped_};
    return std::move(*replayed);
  }

  /// Returns why the edge cannot be taken, or nothing if it was.
  std::string take(EdgeId id) {
    if (indexOf(id) >= world_.edges().size()) return "there is no such step";
    const Edge& edge = world_.edges()[id];
    if (edge.from != at_) return "it does not start where the step before it ends";
    if (!problem_.allows(edge.step)) return "the query does not allow it";
    if (world_.steps[edge.step].unbounded) return "it is not modelled";

    Playthroughs next;
    for (std::size_t previous = 0; previous < history_.back().size(); ++previous) {
      if (ways_ > kManyWays && deadline_.passed()) {
        dropped_ = true;
        return "the time ran out";
      }
      const Playthrough& before = history_.back()[previous];
      for (Outcome& outcome :
           interpret(world_, edge.requirement, progress_, before.outcome.levels)) {
        // Sorted here, once, since many routes may share the step.
        std::ranges::sort(outcome.uses);
        outcome.uses.erase(std::unique(outcome.uses.begin(), outcome.uses.end()),
                           outcome.uses.end());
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
    if (thinOut(next, ways_, world_, progress_.capacity)) dropped_ = true;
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
  std::size_t ways_;
  const Deadline& deadline_;
  bool dropped_ = false;
  Progress progress_;
  VertexId at_;
  std::vector<Playthroughs> history_;
  std::vector<ReplayedStep> steps_;
  /// One for each step that has gains.
  std::vector<Progress> beforeGains_;
};

Route ReplayedRoute::edges() const {
  Route route;
  for (const ReplayedStep& step : steps()) route.push_back(step.edge);
  return route;
}

std::variant<ReplayedRoute, ReplayFailure> replay(const Problem& problem, const Route& route,
                                                  const Deadline& deadline) {
  for (std::size_t ways = kFewWays;; ways = moreThan(ways)) {
    auto outcome = Replayer(problem, ways, deadline).play(route);
    const auto* failure = std::get_if<ReplayFailure>(&outcome);
    if (failure == nullptr || !failure->inDoubt || isTheLast(ways, deadline)) return outcome;
  }
}

std::optional<ReplayedRoute> tryReplay(const Problem& problem, const Route& route,
                                       const Deadline& deadline) {
  auto replayed = replay(problem, route, deadline);
  auto* good = std::get_if<ReplayedRoute>(&replayed);
  return good != nullptr ? std::optional(std::move(*good)) : std::nullopt;
}

namespace {

/// Replays the trips at the positions in `order`. Returns those that more ways might get through.
std::vector<std::size_t> replayInOrder(const Problem& problem, const std::vector<Trip>& trips,
                                       const std::vector<std::size_t>& order, std::size_t ways,
                                       const Deadline& deadline,
                                       std::vector<std::optional<ReplayedRoute>>& replayed) {
  const World& world = *problem.world;
  std::vector<std::size_t> doubtful;
  Problem aimed = problem;
  std::optional<Replayer> replayer;
  const Trip* last = nullptr;
  const auto mayMeet = [](const Trip& trip, StepId step, VertexId to) {
    return trip.target->steps.contains(step) || trip.target->vertices.contains(to);
  };
  for (const std::size_t at : order) {
    const Trip& trip = trips[at];
    const Route& route = *trip.route;
    // Steps play the same for two trips as long as neither's target can have been met.
    const auto playsTheSame = [&](std::size_t position) {
      if (position >= std::min(route.size(), replayer->length()) ||
          route[position] != (*last->route)[position])
        return false;
      const Edge& edge = world.edges()[route[position]];
      return !mayMeet(*last, edge.step, edge.to) && !mayMeet(trip, edge.step, edge.to);
    };
    aimed.targets.front() = *trip.target;
    if (last != nullptr && !last->target->vertices.contains(problem.from) &&
        !trip.target->vertices.contains(problem.from)) {
      std::size_t position = 0;
      while (playsTheSame(position)) ++position;
      replayer->rewind(position);
    } else {
      replayer.emplace(aimed, ways, deadline);
    }
    auto outcome = replayer->play(route);
    if (auto* good = std::get_if<ReplayedRoute>(&outcome)) {
      replayed[at] = std::move(*good);
    } else if (std::get<ReplayFailure>(outcome).inDoubt) {
      doubtful.push_back(at);
    }
    last = &trip;
  }
  return doubtful;
}

}  // namespace

std::vector<std::optional<ReplayedRoute>> replayEach(const Problem& problem,
                                                     const std::vector<Trip>& trips,
                                                     const Deadline& deadline) {
  std::vector<std::size_t> order(trips.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, [&](std::size_t a, std::size_t b) { return *trips[a].route < *trips[b].route; });
  std::vector<std::optional<ReplayedRoute>> replayed(trips.size());
  for (std::size_t ways = kFewWays; !order.empty(); ways = moreThan(ways)) {
    order = replayInOrder(problem, trips, order, ways, deadline, replayed);
    if (isTheLast(ways, deadline)) break;
  }
  return replayed;
}

}  // namespace smtroid
