// One search from a home grows with each sphere's items. It takes flags, locks and doors as soon as
// it meets them, and supposes that they close nothing. Home is the start, until only one-way steps
// are left: then it moves along the winning route.
#include "solver/explain/spheres.h"

#include <algorithm>
#include <map>

#include "region/check/interpreter.h"
#include "solver/monotone/reachability.h"
#include "solver/plan/way_back.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// In labels.
constexpr std::size_t kMuchOfTheGame = 3000;

Problem withoutGoal(Problem problem) {
  problem.targets.assign(1, {});
  return problem;
}

class SphereFinder {
 public:
  SphereFinder(const Problem& problem, const ReplayedRoute& route, const Deadline& deadline)
      : problem_(withoutGoal(problem)),
        world_(*problem.world),
        route_(route.steps()),
        context_(problem_, {deadline}),
        outward_(context_, Search::Order::Richest,
                 isSmall(world_) ? Search::kExact : Search::kNarrow),
        evaluator_(world_, IfUnmodelled::Fail),
        returning_(world_, IfUnmodelled::Fail),
        wayBack_(context_),
        wayBackWithItem_(context_),
        held_(problem.progress) {}

  Spheres find() && {
    settleAt(problem_.from, problem_.levels);
    while (true) {
      explore();
      std::vector<LocationId> sphere;
      lastFailed_ = false;
      for (const auto& [location, arrivals] : arrivals_) {
        if (canLeave(location, arrivals)) sphere.push_back(location);
      }
      if (!sphere.empty()) {
        take(std::move(sphere));
        outward_.offer(home_, fullLevels(world_, held_));
      } else if (!moveHome()) {
        return std::move(spheres_);
      }
    }
  }

 private:
  /// Where, and with what, a player stands who has just come for an item.
  using Arrivals = std::map<VertexId, Front>;

  void settleAt(VertexId vertex, const Levels& levels) {
    home_ = vertex;
    arrivals_.clear();
    outward_.clear();
    outward_.offer(vertex, levels);
    homeVertices_ = Target::standingAt(world_, world_.vertices[vertex].place).vertices.members();
    anchor(wayBack_);
  }

  void anchor(WayBack& wayBack) const {
    wayBack.dropAnchors();
    for (const VertexId vertex : homeVertices_) wayBack.addAnchor(vertex, {});
  }

  void assume(Evaluator& evaluator, const Progress& most) const {
    Progress least = most;
    least.facts = problem_.progress.facts;
    evaluator.assume(least, most);
  }

  void take(std::vector<LocationId> sphere) {
    for (const LocationId location : sphere) {
      held_.gain(world_, problem_.placement, world_.locations[location].emptied);
      arrivals_.erase(location);
    }
    spheres_.push_back(std::move(sphere));
  }

  void explore() {
    const auto onMarked = [&](LabelId from, EdgeId edge, const Front& front) {
      meet(from, edge, front);
      return false;
    };
    do {
      assume(evaluator_, held_);
      outward_.resume(evaluator_, onMarked);
      while (const auto id = outward_.next()) outward_.expand(*id, evaluator_, onMarked);
    } while (!evaluator_.most().facts.includes(held_.facts));
  }

  void meet(LabelId from, EdgeId edge, const Front& front) {
    const Step& step = world_.stepOf(edge);
    if (step.unbounded) return;
    for (const FactId fact : step.sets) held_.facts.insert(fact);
    for (const LocationId location : step.collects) {
      if (held_.facts.contains(world_.locations[location].emptied)) continue;
      for (const Levels& levels : front)
        addToFront(arrivals_[location][world_.edges()[edge].to], levels);
    }
    outward_.follow(from, edge, front);
  }

  bool leadsHome(WayBack& wayBack, Evaluator& evaluator, VertexId vertex, const Front& front) {
    return wayBack.exists(vertex, front, [&](Search& search, LabelId id) {
      expandExactly(context_, search, id, evaluator,
                    [&](LabelId from, EdgeId edge, const Front& after) {
                      if (!world_.stepOf(edge).unbounded) search.follow(from, edge, after);
                      return false;
                    });
    });
  }

  /// With what is held, or else with the location's own item too.
  bool canLeave(LocationId location, const Arrivals& arrivals) {
    bool isFarFromHome = false;
    for (const auto& [vertex, front] : arrivals) {
      const Search& last = wayBack_.lastSearch();
      const bool isKnown =
          lastFailed_ && last.reaches(vertex) && last.labels().size() >= kMuchOfTheGame;
      isFarFromHome = isFarFromHome || isKnown;
      if (isKnown) continue;
      lastFailed_ = !leadsHome(wayBack_, evaluator_, vertex, front);
      if (!lastFailed_) return true;
    }
    const ItemId item = problem_.placement[location];
    // Where much of the game is open but the way home, one more pack will not open that.
    if (item == kNo<ItemId> || (isFarFromHome && held_.items[item] > 0)) return false;
    Progress withItem = held_;
    withItem.gain(world_, problem_.placement, world_.locations[location].emptied);
    assume(returning_, withItem);
    // What was safe with one item need not be so with another.
    anchor(wayBackWithItem_);
    for (auto [vertex, front] : arrivals) {
      for (Levels& levels : front) levels = levelsAfterPickup(world_.items[item], withItem, levels);
      if (leadsHome(wayBackWithItem_, returning_, vertex, front)) return true;
    }
    return false;
  }

  std::vector<LocationId> newPickupsOf(const ReplayedStep& step) const {
    std::vector<LocationId> pickups;
    for (const FactId fact : step.gains) {
      if (world_.facts[fact].kind == Fact::Kind::Location && !held_.facts.contains(fact))
        pickups.push_back(world_.facts[fact].location);
    }
    return pickups;
  }

  /// Follows the route past its next one-way step, or to a pickup that the search has missed.
  /// Returns false once the route has no more to pick up.
  bool moveHome() {
    if (std::all_of(route_.begin() + static_cast<std::ptrdiff_t>(followed_), route_.end(),
                    [&](const ReplayedStep& step) { return newPickupsOf(step).empty(); })) {
      return false;
    }
    const std::size_t before = spheres_.size();
    while (followed_ < route_.size()) {
      const ReplayedStep& step = route_[followed_++];
      if (auto pickups = newPickupsOf(step); !pickups.empty()) take(std::move(pickups));
      for (const FactId fact : step.gains) held_.facts.insert(fact);
      const VertexId at = world_.edges()[step.edge].to;
      if (!world_.vertices[at].standing) continue;
      if (spheres_.size() > before || !leadsHome(wayBack_, evaluator_, at, {step.after})) {
        settleAt(at, fullLevels(world_, held_));
        break;
      }
    }
    return true;
  }

  Problem problem_;
  const World& world_;
  const std::vector<ReplayedStep>& route_;
  SearchContext context_;
  Search outward_;
  Evaluator evaluator_;
  Evaluator returning_;
  WayBack wayBack_;
  WayBack wayBackWithItem_;

  Progress held_;
  VertexId home_{};
  std::vector<VertexId> homeVertices_;
  /// How many steps of the route lie before home.
  std::size_t followed_ = 0;
  std::map<LocationId, Arrivals> arrivals_;
  /// Of the searches for a way home in this sphere.
  bool lastFailed_ = false;
  Spheres spheres_;
};

/// Every location has a way back, so each sphere is just what the closure can get to.
Spheres monotoneSpheres(Problem problem) {
  const World& world = *problem.world;
  problem.pickups = false;
  Reachability reachable(problem);
  Spheres spheres;
  while (true) {
    IdSet<LocationId> sphere;
    for (const EdgeId edge : world.edges().ids()) {
      if (!reachable.isOpen(edge) || problem.avoided.contains(world.edges()[edge].step)) continue;
      for (const LocationId location : world.stepOf(edge).collects) {
        if (!reachable.has(world.locations[location].emptied)) sphere.insert(location);
      }
    }
    if (sphere.empty()) return spheres;
    for (const LocationId location : spheres.emplace_back(sphere.members())) {
      reachable.grant(world.locations[location].emptied);
    }
  }
}

}  // namespace

Spheres findSpheres(const Problem& problem, const ReplayedRoute& route, const Deadline& deadline) {
  if (Reachability::appliesTo(*problem.world)) return monotoneSpheres(problem);
  return SphereFinder(problem, route, deadline).find();
}

}  // namespace smtroid
