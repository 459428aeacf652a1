// One search finds most of the routes. Then the question is whether any goal that is left can be
// met: a yes starts another search from where its route leads, and the no at the end is the proof
// for all the rest. With Z3 alone there are no searches, only those questions.
#include "queries/available/available.h"

#include <algorithm>

#include "queries/core/memory.h"
#include "solver/plan/sweep.h"
#include "solver/plan/trim.h"

namespace smtroid {
namespace {

/// A tracker's next inventory mostly opens a place or two, which is cheaper to find than
/// everything.
constexpr int kRoundsAfterRecalling = 4;

/// For location i, goal 2i is to take its item and goal 2i + 1 to see it.
std::vector<Target> goalsFor(const World& world) {
  std::vector<Target> goals(2 * world.locations.size());
  for (const StepId id : world.steps.ids()) {
    const Step& step = world.steps[id];
    for (const LocationId location : locationsTouchedBy(step))
      goals[2 * indexOf(location)].steps.insert(id);
    if (step.kind == Step::Kind::View && step.location != kNo<LocationId>) {
      goals[2 * indexOf(step.location) + 1].steps.insert(id);
    }
  }
  return goals;
}

class AvailabilityFinder {
 public:
  AvailabilityFinder(const Question& question, Effort& effort)
      : question_(question),
        effort_(effort),
        goals_(goalsFor(question.world())),
        routes_(goals_.size()),
        problem_(question.problemFor({{}})) {
    if (effort.engine == Engine::Auto) {
      sweep_.emplace(question.start, goals_,
                     question.returns ? std::optional(problem_.targets.back()) : std::nullopt,
                     effort.deadline, evaluatorsOf(effort));
    }
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      const FactId emptied = question.world().locations[idAt<LocationId>(goal / 2)].emptied;
      const bool unseeable = goal % 2 == 1 && goals_[goal].steps.empty();
      wanted_.push_back(!question.start.progress.facts.contains(emptied) && !unseeable);
    }
  }

  Availability find(bool trimRoutes) && {
    Availability found;
    try {
      // Routes that are shown must not depend on what was asked before.
      if (!trimRoutes && recall()) {
        cheapRounds_ = kRoundsAfterRecalling;
      } else {
        sweepAfter({}, false);
      }
      if (anyWanted() && problem_.pickups) sweepAfter({}, true);
      while (anyWanted() && !found.rest) settleOneMore(found);
    } catch (const Interrupted& stop) {
      found.rest = Unknown{stop.what()};
    }
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (!routes_[goal] || (goal % 2 == 1 && routes_[goal - 1])) continue;
      if (trimRoutes && sweep_) shorten(goal);
      (goal % 2 == 0 ? found.locations : found.viewable)
          .push_back({idAt<LocationId>(goal / 2), std::move(*routes_[goal])});
    }
    return found;
  }

 private:
  bool anyWanted() const { return std::ranges::count(wanted_, true) > 0; }

  /// Returns whether the route passed its replay.
  bool accept(std::size_t goal, const Route& route) {
    problem_.targets.front() = goals_[goal];
    auto replayed = replay(problem_, route);
    auto* good = std::get_if<ReplayedRoute>(&replayed);
    if (good != nullptr) record(goal, std::move(*good));
    return good != nullptr;
  }

  void record(std::size_t goal, ReplayedRoute route) {
    if (effort_.memory != nullptr) {
      effort_.memory->availableRoutes.resize(goals_.size());
      effort_.memory->availableRoutes[goal] = route.edges();
    }
    routes_[goal] = std::move(route);
    wanted_[goal] = false;
    if (goal % 2 == 0) wanted_[goal + 1] = false;
  }

  void sweepAfter(const Route& prefix, bool absorb) {
    if (!sweep_) return;
    const Stopwatch watch(effort_.timing.search);
    acceptAll(sweep_->after(prefix, absorb, wanted_));
  }

  /// Replays the routes of earlier queries. Returns whether most of them still work.
  bool recall() {
    if (!sweep_ || effort_.memory == nullptr || effort_.memory->availableRoutes.empty())
      return false;
    const Stopwatch watch(effort_.timing.search);
    return acceptAll(effort_.memory->availableRoutes);
  }

  /// Returns whether most of them passed their replay.
  bool acceptAll(const std::vector<std::optional<Route>>& routes) {
    std::vector<Trip> trips;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (routes[goal] && wanted_[goal]) trips.push_back({&goals_[goal], &*routes[goal]});
    }
    auto replayed = replayEach(problem_, trips);
    for (std::size_t at = 0; at < trips.size(); ++at) {
      const auto goal = static_cast<std::size_t>(trips[at].target - goals_.data());
      if (replayed[at] && wanted_[goal]) record(goal, std::move(*replayed[at]));
    }
    return 2 * std::ranges::count_if(replayed, [](const auto& one) { return one.has_value(); }) >=
           std::ssize(trips);
  }

  void settleOneMore(Availability& found) {
    Target any;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (wanted_[goal]) any.steps.insertAll(goals_[goal].steps);
    }
    Problem problem = question_.problemFor({any});
    Decision decision = decide(problem, effort_, {false, true});
    const auto* yes = std::get_if<Yes>(&decision);
    if (yes == nullptr) {
      found.restProblem = std::move(problem);
      found.rest = std::move(decision);
      return;
    }
    const Route route = yes->route.edges();
    const auto meets = [&](const Target& target) {
      return std::ranges::find_if(route, [&](EdgeId edge) {
        return target.steps.contains(question_.world().edges()[edge].step);
      });
    };
    bool progressed = false;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (wanted_[goal] && meets(goals_[goal]) != route.end())
        progressed = accept(goal, route) || progressed;
    }
    if (!progressed) throw Interrupted("a route to some location served for none");
    sweepAfter(Route(route.begin(), meets(any)), problem_.pickups || cheapRounds_-- <= 0);
  }

  void shorten(std::size_t goal) {
    const Stopwatch watch(effort_.timing.search);
    problem_.targets.front() = goals_[goal];
    accept(goal, trim(SearchContext(problem_, effort_.deadline, evaluatorsOf(effort_)),
                      routes_[goal]->edges()));
  }

  const Question& question_;
  Effort& effort_;
  std::vector<Target> goals_;
  std::vector<bool> wanted_;
  std::vector<std::optional<ReplayedRoute>> routes_;
  /// Its first target is whichever goal is being worked on.
  Problem problem_;
  /// Absent with Z3 alone.
  std::optional<Sweep> sweep_;
  /// How many more sweeps go without making all the progress that they can.
  int cheapRounds_ = 0;
};

}  // namespace

Verdict Availability::verdict() const {
  if (rest && verdictOf(*rest) == Verdict::Unknown) return Verdict::Unknown;
  return locations.empty() ? Verdict::No : Verdict::Yes;
}

std::vector<Refutation> Availability::refutations() const {
  if (!restProblem) return {};
  return refutationsOf("check any other location", *restProblem, *rest);
}

Lists Availability::lists(const Question& question, const Json& expect) const {
  const World& world = question.world();
  Lists both;
  for (const Json& name : expect)
    both.expected.insert(world.nameOf(question.names().location(name)));
  for (const Entry& entry : locations) both.found.insert(world.nameOf(entry.location));
  return both;
}

Availability answerAvailable(const Question& question, Effort& effort) {
  bool routes = false;
  readKey(question.keys, "routes", [&](const Json& value) { routes = asBool(value); });
  return AvailabilityFinder(question, effort).find(routes);
}

}  // namespace smtroid
