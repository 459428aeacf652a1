#include "solver/plan/repair_route.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "solver/plan/relevance.h"
#include "solver/search/marked_edges.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

constexpr std::size_t kStaleLabelsNearby = 60;

class RouteRepair {
 public:
  RouteRepair(const SearchContext& context, const Escape& escape, std::size_t exactLabels)
      : context_(context),
        world_(context.world()),
        escape_(escape),
        relevance_(context, escape),
        walker_(context),
        evaluator_(context.memory(), world_, IfUnmodelled::Fail),
        nearby_(context, Search::Order::Nearest, Search::kNarrow),
        anywhere_(context, Search::Order::Richest),
        exactLabels_(exactLabels) {}

  std::variant<Route, Unrepaired> run() && {
    constexpr int kMostAttempts = 8;
    for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
      if (auto route = walkThrough()) return std::move(*route);
      if (!thrifty_ && wouldMoreHelp()) {
        thrifty_ = true;
        continue;
      }
      if (!learnFromBeingStuck()) break;
    }
    return std::move(failure_);
  }

 private:
  using Arrived = std::function<bool(const Walk&)>;

  /// A detour that has been taken, and the walk before it.
  struct Taken {
    const Escape::Detour* detour;
    Walk before;
  };

  /// For a detour that lies behind a one-way step of the last few: it goes before them.
  bool takeSooner(const Escape::Detour& detour) {
    constexpr std::size_t kMostPassed = 6;
    for (std::size_t passed = 1; passed <= std::min(taken_.size(), kMostPassed); ++passed) {
      const std::span<Taken> later = std::span(taken_).last(passed);
      if (Walk walk = later.front().before; take(walk, detour))
        return takeAgain(later, std::move(walk));
      if (!isTrapped()) break;
    }
    return false;
  }

  /// Where most of the world is open but the detour is not, it mostly lies by a start that there is
  /// no way back to.
  bool takeFirst(const Escape::Detour& detour) {
    if (taken_.empty()) return false;
    Walk walk = taken_.front().before;
    return take(walk, detour) && takeAgain(taken_, std::move(walk));
  }

  bool takeAgain(std::span<const Taken> later, Walk walk) {
    std::vector<Taken> again;
    for (const Taken& one : later) {
      again.push_back({one.detour, walk});
      if (!hasRun(walk, *one.detour) && !take(walk, *one.detour)) return false;
    }
    taken_ = std::move(again);
    walk_ = std::move(walk);
    return true;
  }

  std::optional<Route> walkThrough() {
    walk_ = walker_.start();
    failure_ = {};
    taken_.clear();
    for (auto detour = escape_.detours.begin(); detour != escape_.detours.end(); ++detour) {
      if (hasRun(walk_, *detour)) continue;
      stuckOn_ = &*detour;
      if (Walk before = walk_; take(walk_, *detour)) {
        taken_.push_back({stuckOn_, std::move(before)});
        failure_.suspects = detour->gains;
        continue;
      }
      const bool trapped = isTrapped();
      if (trapped ? takeSooner(*detour) : takeFirst(*detour)) continue;
      std::ranges::copy(detour->gains, std::back_inserter(failure_.suspects));
      failure_.boss = bossBehind(taken_.empty() ? *detour : *taken_.back().detour);
      return trapped ? pressOn(walk_, {detour + 1, escape_.detours.end()}) : std::nullopt;
    }
    stuckOn_ = nullptr;
    return finish(walk_) ? std::optional(std::move(walk_.route)) : std::nullopt;
  }

  std::optional<FactId> bossBehind(const Escape::Detour& door) const {
    const RoomId room = world_.stepOf(door.route.back()).room;
    const auto isBoss = [&](FactId fact) {
      return world_.facts[fact].milestone && relevance_.needs(fact);
    };
    const auto passesDoor = [&](EdgeId edge) { return world_.stepOf(edge).room == room; };
    for (const Escape::Detour& later : std::span(&door, std::to_address(escape_.detours.end()))) {
      const auto boss = std::ranges::find_if(later.gains, isBoss);
      if (boss != later.gains.end() && std::ranges::any_of(later.route, passesDoor)) return *boss;
    }
    return std::nullopt;
  }

  /// Past a one-way step, the detours that lie behind may have been for a way that is not needed.
  std::optional<Route> pressOn(Walk walk, std::span<const Escape::Detour> detours) {
    for (const Escape::Detour& detour : detours) {
      if (!hasRun(walk, detour) && !take(walk, detour) && !isTrapped()) return std::nullopt;
    }
    return finish(walk) ? std::optional(std::move(walk.route)) : std::nullopt;
  }

  /// After a join has failed: whether little could be reached.
  bool isTrapped() const {
    constexpr std::size_t kLabelsInATrap = 3000;
    return nearby_.labels().size() < kLabelsInATrap;
  }

  bool take(Walk& from, const Escape::Detour& detour) {
    const auto arrived = [&](const Walk& walk) { return hasRun(walk, detour); };
    const auto arrivedWell = [&](const Walk& walk) {
      return arrived(walk) && (walker_.finished(walk) || frontCovers(walk.front, detour.after));
    };
    return (thrifty_ && join(from, detour.route, arrivedWell)) || join(from, detour.route, arrived);
  }

  bool finish(Walk& from) {
    const auto finished = [&](const Walk& walk) { return walker_.finished(walk); };
    return finished(from) || join(from, escape_.route, finished);
  }

  bool hasRun(const Walk& walk, const Escape::Detour& detour) const {
    return walker_.finished(walk) || std::ranges::none_of(detour.gains, [&](FactId fact) {
             return relevance_.needs(fact) && !walk.progress.facts.contains(fact);
           });
  }

  /// A way back can count on facts of its own, such as a door that was opened while there was ammo.
  bool learnFromBeingStuck() {
    const IdSet<FactId>& may = stuckOn_ != nullptr ? stuckOn_->may : escape_.may;
    Walk hopeful = walk_;
    hopeful.route.clear();
    for (const FactId fact : may.members()) {
      if (!context_.mayHarm(fact))
        hopeful.progress.gain(world_, context_.problem().placement, fact);
    }
    return getsOn(hopeful) && relevance_.alsoPass(hopeful.route, walk_.front, may);
  }

  /// To be thrifty takes many times as long, and is no use where a flag has shut the way.
  bool wouldMoreHelp() {
    Walk rich = walk_;
    rich.front = {fullLevels(world_, rich.progress)};
    return getsOn(rich) || !isTrapped();
  }

  /// Whether the walk can do what the last one was stuck on.
  bool getsOn(Walk& from) {
    const auto arrived = [&](const Walk& walk) {
      return stuckOn_ != nullptr ? hasRun(walk, *stuckOn_) : walker_.finished(walk);
    };
    return join(from, stuckOn_ != nullptr ? stuckOn_->route : escape_.route, arrived);
  }

  bool join(Walk& walk, const Route& route, const Arrived& arrived) {
    evaluator_->assume(walk.progress);
    anywhere_.setSlack(crowdSlack(world_, walk.progress));
    nearby_.clear();
    nearby_.setOrder(Search::Order::Nearest);
    return joinBy(nearby_, walk, route, arrived) ||
           (thrifty_ && joinBy(anywhere_, walk, route, arrived));
  }

  /// Goes to the first vertex found from which the rest of the route arrives, and takes that rest.
  bool joinBy(Search& search, Walk& walk, const Route& route, const Arrived& arrived) {
    std::multimap<VertexId, std::size_t> positions;
    for (std::size_t at = route.size(); at-- > 0;)
      positions.emplace(world_.edges()[route[at]].from, at);
    positions.emplace(route.empty() ? context_.problem().from : world_.edges()[route.back()].to,
                      route.size());
    search.clear();
    for (const Levels& levels : walk.front) search.offer(walk.at, levels);
    while (const auto id = search.next()) {
      const Label label = search.labels()[*id];
      if (!label.live) continue;
      if (&search == &anywhere_ && search.effort() > exactLabels_) break;
      for (auto [known, end] = positions.equal_range(label.vertex); known != end; ++known) {
        const auto rest = std::span(route).subspan(known->second);
        Walk trial{{}, label.vertex, walk.progress, {label.levels}, walk.targetsMet};
        if (!rest.empty() && (!walker_.extend(trial, rest) || !arrived(trial))) continue;
        trial = walk;
        if (!walker_.extend(trial, search.pathTo(*id)) || !walker_.extend(trial, rest) ||
            !arrived(trial))
          continue;
        walk = std::move(trial);
        return true;
      }
      expandExactly(context_, search, *id, *evaluator_);
      search.goRichestFirstAfter(kStaleLabelsNearby);
    }
    return false;
  }

  const SearchContext& context_;
  const World& world_;
  const Escape& escape_;
  Relevance relevance_;
  Walker walker_;
  BorrowedEvaluator evaluator_;
  Search nearby_;
  Search anywhere_;
  std::size_t exactLabels_;
  /// Whether to end each detour as well off as the layers did, which a way back may take.
  bool thrifty_ = false;
  Walk walk_;
  /// Back to the last one that changed places.
  std::vector<Taken> taken_;
  /// Null for the route itself.
  const Escape::Detour* stuckOn_ = nullptr;
  Unrepaired failure_;
};

}  // namespace

std::variant<Route, Unrepaired> repairRoute(const SearchContext& context, const Escape& escape,
                                            std::size_t exactLabels) {
  return RouteRepair(context, escape, exactLabels).run();
}

}  // namespace smtroid
