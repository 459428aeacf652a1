#include "queries/core/many_goals.h"

#include <algorithm>

namespace smtroid {
namespace {

/// A tracker's next inventory mostly opens a place or two, which is cheaper to find than
/// everything.
constexpr int kRoundsAfterRecalling = 4;

class GoalMeeter {
 public:
  GoalMeeter(ManyGoals goals, Effort& effort) : many_(std::move(goals)), effort_(effort) {
    met_.routes.resize(many_.goals.size());
    if (effort.engine == Engine::Auto && !many_.few)
      sweep_ = Sweep::of(many_.start, many_.goals, effort.search());
  }

  MetGoals run() && {
    try {
      if (sweep_ && many_.earlier != nullptr && acceptAll(*many_.earlier)) {
        cheapRounds_ = kRoundsAfterRecalling;
      } else {
        sweepAfter({});
      }
      if (many_.start.pickups) sweepAfter({.gathers = true});
      met_.rest = askUntilNo([&] { return anyLeft(); }, [&](const Route& route) { learn(route); },
                             effort_, many_.few.value_or(0));
    } catch (const Interrupted& stop) {
      met_.rest = Evidence{"", many_.start, Unknown{stop.what()}};
    }
    return std::move(met_);
  }

 private:
  std::ptrdiff_t countLeft() const { return std::ranges::count(many_.wanted, true); }

  std::optional<Problem> anyLeft() const {
    if (countLeft() == 0) return std::nullopt;
    Target any;
    for (std::size_t goal = 0; goal < many_.goals.size(); ++goal) {
      if (many_.wanted[goal]) any.add(many_.goals[goal]);
    }
    return many_.problemFor(any);
  }

  void learn(const Route& route) {
    Routes routes(many_.goals.size());
    auto first = route.end();
    for (std::size_t goal = 0; goal < routes.size(); ++goal) {
      if (!many_.wanted[goal]) continue;
      const Target& target = many_.goals[goal];
      const auto meeting = std::ranges::find_if(route, [&](EdgeId id) {
        const Edge& edge = many_.start.world->edges()[id];
        return target.steps.contains(edge.step) || target.vertices.contains(edge.to);
      });
      if (meeting != route.end() || target.vertices.contains(many_.start.from))
        routes[goal] = route;
      first = std::min(first, meeting);
    }
    const auto before = countLeft();
    acceptAll(routes);
    if (countLeft() == before) throw Interrupted("a route to one of several goals served for none");
    sweepAfter({.prefix = Route(route.begin(), first),
                .gathers = many_.start.pickups || cheapRounds_-- <= 0});
  }

  void sweepAfter(const Outset& outset) {
    if (!sweep_ || countLeft() == 0) return;
    acceptAll([&] {
      const Stopwatch watch(effort_.timing.search);
      return sweep_->after(outset, many_.wanted);
    }());
  }

  /// Returns whether most of them passed their replay.
  bool acceptAll(const Routes& routes) {
    const Stopwatch watch(effort_.timing.search);
    std::vector<Trip> trips;
    for (std::size_t goal = 0; goal < routes.size(); ++goal) {
      if (routes[goal] && many_.wanted[goal]) trips.push_back({&many_.goals[goal], &*routes[goal]});
    }
    auto replayed = replayEach(many_.problemFor({}), trips);
    std::size_t passed = 0;
    for (std::size_t at = 0; at < trips.size(); ++at) {
      const auto goal = static_cast<std::size_t>(trips[at].target - many_.goals.data());
      if (replayed[at]) ++passed;
      if (!replayed[at] || !many_.wanted[goal]) continue;
      met_.routes[goal] = std::move(replayed[at]);
      many_.wanted[goal] = false;
      if (many_.supersedes.contains(goal)) many_.wanted[many_.supersedes.at(goal)] = false;
    }
    return 2 * passed >= trips.size();
  }

  ManyGoals many_;
  Effort& effort_;
  MetGoals met_;
  /// Null where there are no searches.
  std::unique_ptr<Sweep> sweep_;
  /// How many more sweeps go without making all the progress that they can.
  int cheapRounds_ = 0;
};

}  // namespace

std::optional<Evidence> askUntilNo(const std::function<std::optional<Problem>()>& anyLeft,
                                   const std::function<void(const Route&)>& learn, Effort& effort,
                                   int likelyYeses) {
  while (std::optional<Problem> problem = anyLeft()) {
    Decision decision = decide(*problem, effort, {.trim = false, .expectNo = likelyYeses-- <= 0});
    const auto* yes = std::get_if<Yes>(&decision);
    if (yes == nullptr) return Evidence{"", std::move(*problem), std::move(decision)};
    learn(yes->route.edges());
  }
  return std::nullopt;
}

MetGoals meetEach(ManyGoals goals, Effort& effort) {
  return GoalMeeter(std::move(goals), effort).run();
}

ReplayedRoute shortened(const Problem& problem, ReplayedRoute route, Effort& effort) {
  if (effort.engine == Engine::Smt) return route;
  const Stopwatch watch(effort.timing.search);
  return tryReplay(problem, trim(problem, route.edges(), effort.search()))
      .value_or(std::move(route));
}

}  // namespace smtroid
