// Candidates are tried alone, and then shrunk together, with the closure as the test. Only what
// comes of that is planned and replayed. Where the closure is too optimistic, the planner is the
// test.
#include "solver/explain/remedies.h"

#include <algorithm>
#include <cmath>

#include "solver/explain/blocked.h"
#include "solver/explain/candidates.h"
#include "solver/monotone/reachability.h"
#include "solver/plan/mend.h"
#include "solver/plan/portfolio.h"
#include "solver/plan/trim.h"
#include "solver/propose.h"
#include "solver/relax/closure.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

/// Work is counted in edges tried, for each kind of remedy. There is more to spend until a first
/// remedy is found.
constexpr std::size_t kWork = 1'000'000;
constexpr std::size_t kWorkForFirst = 4'000'000;
/// The planner does not count its work, so a plan is taken to try every edge so many times.
constexpr std::size_t kSweepsPerPlan = 8;
constexpr std::size_t kSweepsPerPlanWithPickups = 40;
/// What any try costs, however small the world.
constexpr std::size_t kOverhead = 500;
constexpr std::size_t kEdgesPerLabel = 6;
constexpr std::size_t kCostOfFailure = 4;

constexpr std::size_t kRemediesPerPool = 3;
constexpr std::size_t kMostRemedies = 5;
/// How many of each expansion to try where those that the game places are not enough.
constexpr int kGenerous = 50;

class RemedyFinder {
 public:
  RemedyFinder(const Problem& problem, const IdSet<ResourceId>& unfilled, const Deadline& deadline,
               Remedies& found)
      : found_(found),
        problem_(problem),
        world_(*problem.world),
        unfilled_(unfilled),
        context_(problem, {deadline, memory_.get()}),
        plain_(context_) {
    if (Reachability::appliesTo(world_)) reachable_.emplace(problem);
  }

  void searchPools() {
    std::vector<RequirementId> requirements;
    for (const RequirementId id : world_.requirements.ids()) requirements.push_back(id);
    Candidates tested = Candidates::testedBy(world_, std::move(requirements), problem_.progress);
    std::erase_if(tested.equipment, [&](const Addition& addition) {
      return world_.items[std::get<ItemId>(addition.what)].resource != kNo<ResourceId>;
    });
    if (reachable_) keepToWhatIsPlaced(tested.equipment);
    const Additions equipment =
        joined({tested.equipment, expansions(isSmall(world_) ? kGenerous : 0)});

    for (const Additions& pool : {refills(), equipment, tested.tricks})
      onABudget([&] { tryAlone(pool); });
    onABudget([&] {
      if (found_.remedies.empty()) combine(tested, equipment);
    });
    tryPickups();
  }

  void shrinkPool(const Additions& pool) {
    findsWalls_ = false;
    budget_ = SIZE_MAX;
    if (mayBeEnough(pool)) addRemedyWithin(pool, pool.size());
  }

 private:
  struct OutOfWork {};

  void onABudget(const std::function<void()>& search) {
    spent_ = 0;
    try {
      search();
    } catch (const OutOfWork&) {
      return;
    }
  }

  void tryPickups() {
    if (problem_.pickups) return;
    const Additions pickups = {{Pickups()}};
    const Problem helped = with(pickups);
    const SearchContext context(helped, context_.effort());
    if (!reachable_ && !Closure(context).reachesGoal()) return;
    auto remedy = confirm(pickups, quickRoute(helped, context_.effort()));
    if (!remedy) return;
    found_.remedies.push_back(std::move(*remedy));
    found_.hopeless = false;
  }

  void combine(const Candidates& tested, const Additions& equipment) {
    tryTogether(joined({refills(), equipment}));
    if (found_.remedies.empty()) tryTogether(joined({refills(), equipment, tested.tricks}));
    if (found_.remedies.empty()) tryAlone(joined({tested.flags, tested.states}));
    if (!found_.remedies.empty()) return;
    const Additions everything = joined({refills(), tested.equipment, expansions(kGenerous),
                                         tested.tricks, tested.flags, tested.states});
    found_.hopeless = !mayBeEnough(everything);
    if (!found_.hopeless) tryTogether(everything);
  }

  /// Of each kind, as many as the game places and the player lacks, and at least `least`.
  Additions expansions(int least) const {
    Additions pool;
    for (const ItemId item : world_.items.ids()) {
      if (world_.items[item].resource == kNo<ResourceId>) continue;
      const auto placed = static_cast<int>(std::ranges::count(problem_.placement, item));
      const int count = std::max(least, placed - problem_.progress.items[item]);
      if (count > 0) pool.push_back({item, count});
    }
    return pool;
  }

  /// A sum of several items can be met by many of one, but no seed has those.
  void keepToWhatIsPlaced(Additions& equipment) const {
    for (Addition& addition : equipment) {
      const auto placed = std::ranges::count(problem_.placement, std::get<ItemId>(addition.what));
      if (placed > 0) addition.count = std::min(addition.count, static_cast<int>(placed));
    }
  }

  Additions refills() const {
    Additions pool;
    const Levels full = fullLevels(world_, problem_.progress);
    for (const ResourceId resource : world_.resources.ids()) {
      const int room = full[resource] - problem_.levels[resource];
      if (room > 0) pool.push_back({resource, room});
    }
    return pool;
  }

  /// Most candidates change nothing, so they are ruled out a batch at a time.
  void tryAlone(const Additions& pool) {
    const std::size_t enough = std::min(kMostRemedies, found_.remedies.size() + kRemediesPerPool);
    const auto batch = static_cast<std::ptrdiff_t>(std::sqrt(pool.size()));
    for (auto first = pool.begin(); first != pool.end() && found_.remedies.size() < enough;) {
      const Additions some(first, first + std::min(batch, pool.end() - first));
      first += std::ssize(some);
      if (!mayBeEnough(some)) continue;
      for (const Addition& one : some) {
        if (found_.remedies.size() < enough && mayBeEnough({one})) addRemedyWithin({one}, 1);
      }
    }
  }

  /// Each remedy takes its last part out of the pool, so the next is another, and no larger.
  void tryTogether(Additions pool) {
    std::size_t most = pool.size();
    while (!pool.empty() && found_.remedies.size() < kRemediesPerPool && mayBeEnough(pool) &&
           addRemedyWithin(pool, most)) {
      const Additions& parts = found_.remedies.back().additions;
      most = parts.size();
      std::erase_if(pool, [&](const Addition& one) { return one.what == parts.back().what; });
    }
  }

  bool addRemedyWithin(const Additions& pool, std::size_t most) {
    std::optional<Remedy> best;
    if (!plain_.reachesGoal()) {
      const Additions hoped = shrink(pool, [&](const Additions& set) { return mayBeEnough(set); });
      if (hoped.size() > most) return false;
      best = confirm(hoped, plan(hoped));
      if (!best && hoped == pool) return false;
    }
    if (!best) best = shrinkExactly(pool, most);
    if (best) found_.remedies.push_back(std::move(*best));
    return best.has_value();
  }

  /// A set will do if the last route still works with it or, while there is work to spend, if
  /// another is found.
  std::optional<Remedy> shrinkExactly(const Additions& pool, std::size_t most) {
    std::optional<Route> route = plan(pool);
    if (!route) return std::nullopt;
    const bool mends = !reachable_;
    const auto trimmed = [&](const Additions& set, Route found) {
      return mends ? trim(with(set), std::move(found), context_.effort(), Trim::Progress) : found;
    };
    route = trimmed(pool, std::move(*route));
    const Additions least = shrink(pool, [&](const Additions& set) {
      if (works(set, *route)) return true;
      auto other = mends ? mendRoute(with(set), *route, context_.effort()) : std::nullopt;
      if (!other && !exhausted() && mayBeEnough(set)) other = plan(set);
      if (!other) return false;
      route = trimmed(set, std::move(*other));
      return true;
    });
    return least.size() <= most ? confirm(least, route) : std::nullopt;
  }

  bool exhausted() const { return spent_ > (found_.remedies.empty() ? budget_ : kWork); }

  bool mayBeEnough(const Additions& additions) {
    context_.deadline().check();
    if (exhausted()) throw OutOfWork();
    if (reachable_) {
      Reachability reachable = *reachable_;
      for (const Addition& addition : additions) {
        if (const auto* item = std::get_if<ItemId>(&addition.what))
          reachable.grant(*item, addition.count);
        if (const auto* fact = std::get_if<FactId>(&addition.what)) reachable.grant(*fact);
      }
      spent_ += kOverhead;
      return reachable.meetsAll();
    }
    Closure probe = plain_;
    probe.add(additions, unfilled_);
    spent_ += kOverhead + kEdgesPerLabel * (probe.work() - plain_.work());
    return probe.reachesGoal();
  }

  Problem with(const Additions& additions) const {
    return helpedBy(additions, problem_, unfilled_);
  }

  bool works(const Additions& additions, const Route& route) const {
    const Problem helped = with(additions);
    const SearchContext context(helped, context_.effort());
    Walker walker(context);
    Walk walk = walker.start();
    return walker.extend(walk, route) && walker.finished(walk);
  }

  std::optional<Route> plan(const Additions& additions) {
    // A plan that fails uses all that it is given, and a further remedy is worth less than a first.
    const bool isLong = problem_.pickups || isToWin(problem_);
    const std::size_t share = isLong ? 1 : found_.remedies.empty() ? 4 : 8;
    std::optional<Route> route =
        quickRoute(with(additions), context_.effort(), kQuickLabels / share);
    if (route && reachable_) return route;
    spent_ += world_.edges().size() * (route ? 1 : kCostOfFailure) *
              (problem_.pickups ? kSweepsPerPlanWithPickups : kSweepsPerPlan);
    return route;
  }

  std::optional<Remedy> confirm(const Additions& additions,
                                const std::optional<Route>& route) const {
    if (!route) return std::nullopt;
    Problem helped = with(additions);
    auto good = tryReplay(helped, *route, context_.deadline());
    if (!good) return std::nullopt;
    Remedy remedy{additions, std::move(helped), std::move(*good)};
    if (findsWalls_) remedy.walls = findWalls(context_, plain_, remedy);
    return remedy;
  }

  Remedies& found_;
  const Problem& problem_;
  const World& world_;
  const IdSet<ResourceId>& unfilled_;
  std::shared_ptr<SearchMemory> memory_ = newSearchMemory(world_);
  SearchContext context_;
  Closure plain_;
  /// In a monotone world, it takes the closure's place.
  std::optional<Reachability> reachable_;
  std::size_t spent_ = 0;
  std::size_t budget_ = kWorkForFirst;
  bool findsWalls_ = true;
};

}  // namespace

std::optional<Remedy> leastOf(const Additions& pool, const Problem& problem,
                              const IdSet<ResourceId>& unfilled, const Deadline& deadline) {
  Remedies found;
  RemedyFinder(problem, unfilled, deadline, found).shrinkPool(pool);
  return found.remedies.empty() ? std::nullopt : std::optional(found.remedies.front());
}

Remedies findRemedies(const Problem& problem, const IdSet<ResourceId>& unfilled,
                      const Deadline& deadline) {
  Remedies found;
  try {
    RemedyFinder(problem, unfilled, deadline, found).searchPools();
  } catch (const Interrupted&) {
    found.hopeless = false;
  }
  std::ranges::stable_sort(found.remedies, {}, [](const Remedy& remedy) {
    const bool pickups = remedy.additions.front() == Addition{Pickups()};
    return pickups ? SIZE_MAX : remedy.additions.size();
  });
  return found;
}

}  // namespace smtroid
