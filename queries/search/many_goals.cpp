#include "queries/search/many_goals.h"

#include <algorithm>

#include "region/support/parallel.h"

namespace smtroid {
namespace {

/// A tracker's next inventory mostly opens a place or two, which is cheaper to find than
/// everything.
constexpr int kRoundsAfterRecalling = 4;

class GoalMeeter {
 public:
  GoalMeeter(GoalLedger& ledger, Effort& effort, const GoalHints& hints)
      : ledger_(ledger), start_(ledger.start()), effort_(effort), hints_(hints) {
    if (effort.engine == Engine::Auto && !hints.few)
      sweep_ = Sweep::of(start_, ledger.goals(), effort.search());
  }

  Support run() {
    if (sweep_ && hints_.earlier != nullptr) {
      if (std::optional<Invariant> rest = recall()) return AnyInvariant(std::move(*rest));
    }
    if (cheapRounds_ == 0) sweepAfter({});
    if (start_.pickups) sweepAfter({.gathers = true});
    return askUntilNo([&] { return ledger_.anyLeft(); }, [&](const Route& route) { learn(route); },
                      effort_, {hints_.few.value_or(0), sweep_ ? &sweep_->headStarts() : nullptr});
  }

 private:
  std::ptrdiff_t countLeft() const { return std::ranges::count(ledger_.wanted(), true); }

  /// Mostly the same goals are met as last time, and the same left, so both are tried side by side.
  /// Returns an invariant for all that are left, if that was so.
  std::optional<Invariant> recall() {
    const std::optional<Problem> barred =
        effort_.jobs > 1 ? lastBarredFrom(start_, effort_.search()) : std::nullopt;
    std::optional<Invariant> invariant;
    const Stopwatch watch(effort_.timing.search);
    parallelFor(2, barred ? 2 : 1, [&](std::size_t lane, unsigned /*worker*/) {
      if (lane == 0 && barred) invariant = tryResuming(*barred, effort_.search());
      if (lane == 1 && offer(*hints_.earlier)) cheapRounds_ = kRoundsAfterRecalling;
    });
    const std::optional<Problem> left = invariant ? ledger_.anyLeft() : std::nullopt;
    return left && left->targets == barred->targets ? std::move(invariant) : std::nullopt;
  }

  void learn(const Route& route) {
    Routes routes(ledger_.goals().size());
    auto first = route.end();
    for (std::size_t goal = 0; goal < routes.size(); ++goal) {
      if (!ledger_.wanted()[goal]) continue;
      const Target& target = ledger_.goals()[goal];
      const auto meeting = std::ranges::find_if(route, [&](EdgeId id) {
        const Edge& edge = start_.world->edges()[id];
        return target.steps.contains(edge.step) || target.vertices.contains(edge.to);
      });
      if (meeting != route.end() || target.vertices.contains(start_.from)) routes[goal] = route;
      first = std::min(first, meeting);
    }
    const auto before = countLeft();
    {
      const Stopwatch watch(effort_.timing.search);
      offer(routes);
    }
    if (countLeft() == before) {
      effort_.deadline.check();
      throw Interrupted("a route to one of several goals served for none");
    }
    sweepAfter({.prefix = Route(route.begin(), first),
                .gathers = start_.pickups || cheapRounds_-- <= 0,
                .ending = Route(first, route.end())});
    // What it took to get home from one goal may open the way home from many.
    if (sweep_ && !start_.targets.empty() && outgrows(start_, route, sweep_->headStarts()))
      sweepAfter({.prefix = route, .gathers = true});
  }

  void sweepAfter(const Outset& outset) {
    if (!sweep_ || countLeft() == 0) return;
    const Stopwatch watch(effort_.timing.search);
    offer(sweep_->after(outset, ledger_.wanted()));
  }

  /// The quickest replays are never cut short, so hundreds of routes are offered a part at a time.
  bool offer(const Routes& routes) {
    constexpr int kAtOnce = 100;
    bool mostPassed = true;
    for (std::size_t goal = 0; goal < routes.size();) {
      if (goal > 0) effort_.deadline.check();
      Routes part(routes.size());
      for (int taken = 0; goal < routes.size() && taken < kAtOnce; ++goal) {
        if ((part[goal] = routes[goal])) ++taken;
      }
      mostPassed = ledger_.offer(part, effort_.deadline) && mostPassed;
    }
    return mostPassed;
  }

  GoalLedger& ledger_;
  const Problem& start_;
  Effort& effort_;
  const GoalHints& hints_;
  /// Null where there are no searches.
  std::unique_ptr<Sweep> sweep_;
  /// How many more sweeps go without making all the progress that they can.
  int cheapRounds_ = 0;
};

}  // namespace

Support askUntilNo(const std::function<std::optional<Problem>()>& anyLeft,
                   const std::function<void(const Route&)>& learn, Effort& effort,
                   LoopHints hints) {
  while (const std::optional<Problem> problem = anyLeft()) {
    Support support =
        search(*problem, effort,
               {.trim = false,
                .expectNo = hints.likelyYeses-- <= 0,
                .inALoop = true,
                .headStarts = hints.headStarts != nullptr ? *hints.headStarts : HeadStarts()});
    if (!std::holds_alternative<Route>(support)) return support;
    effort.certifier().confirm("one of several goals", *problem, offering(support));
    learn(std::get<Route>(support));
  }
  return Unknown();
}

Support meetEach(GoalLedger& ledger, Effort& effort, const GoalHints& hints) {
  try {
    return GoalMeeter(ledger, effort, hints).run();
  } catch (const Interrupted& stop) {
    return Unknown{stop.what()};
  }
}

}  // namespace smtroid
