#include "solver/explain/blocked.h"

#include <algorithm>
#include <deque>

#include "solver/explain/candidates.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

constexpr std::size_t kMostNearest = 3;
/// More of a resource than any one step costs.
constexpr int kPlenty = 4096;

std::vector<FactId> factsLacked(const Blockage& blockage) {
  std::vector<FactId> facts;
  for (const Addition& lack : blockage.lacks) {
    if (const auto* fact = std::get_if<FactId>(&lack.what)) facts.push_back(*fact);
  }
  return facts;
}

bool onOneLink(const Step& first, const Step& second) {
  return first.room == second.room && first.from == second.from && first.to == second.to;
}

class BlockageFinder {
 public:
  BlockageFinder(const Problem& problem, const Invariant& reached)
      : problem_(problem),
        world_(*problem.world),
        reached_(reached),
        most_(problem.mostWith(reached.possibleFacts())),
        evaluator_(world_, IfUnmodelled::Fail) {}

  std::vector<Blockage> find(const std::vector<Remedy>& remedies) && {
    for (const Remedy& remedy : remedies) {
      std::optional<Blockage> blockage = bestWayOut(remedy);
      add(blockage ? std::move(blockage) : firstFailure(remedy));
    }
    if (found_.empty() && !reached_.layers.empty()) addNearest();
    return std::move(found_);
  }

 private:
  /// A player about to take an edge, with any progress between two bounds.
  struct Attempt {
    EdgeId edge;
    const Progress& least;
    const Progress& most;
    Front front;
  };

  struct WayOut {
    EdgeId edge;
    std::size_t targetsMet;
    int worth = 0;
  };

  Front frontAt(VertexId vertex, std::size_t targetsMet) const {
    Front front;
    for (const Layer& layer : reached_.layers) {
      if (layer.targetsMet != targetsMet) continue;
      for (const Levels& levels : layer.fronts[vertex]) addToFront(front, levels);
    }
    return front;
  }

  Attempt atBest(EdgeId edge, std::size_t targetsMet) const {
    return {edge, problem_.progress, most_, frontAt(world_.edges()[edge].from, targetsMet)};
  }

  /// How much a step outside the invariant matters: 0 for nothing, then a door or an expansion, a
  /// major item, a boss, and 4 for meeting the goal.
  int worthOf(const ReplayedStep& step, bool finished) const {
    int worth = finished ? 4 : 0;
    for (const FactId id : step.gains) {
      if (most_.facts.contains(id)) continue;
      const Fact& fact = world_.facts[id];
      const ItemId item = problem_.itemOf(id);
      const bool major = item != kNo<ItemId> && world_.items[item].resource == kNo<ResourceId>;
      worth = std::max({worth, major ? 2 : 1, fact.milestone ? 3 : 0});
    }
    return worth;
  }

  /// The steps by which the route leaves the invariant, the worthiest first. A stretch outside that
  /// comes back with nothing is only a short cut.
  std::vector<WayOut> waysOut(const Remedy& remedy) const {
    const SearchContext context(remedy.problem, {});
    Walker walker(context);
    Walk walk = walker.start();
    std::vector<WayOut> ways;
    bool inside = true;
    for (const ReplayedStep& step : remedy.route.steps()) {
      if (inside) ways.push_back({step.edge, walk.targetsMet});
      walker.extend(walk, std::span(&step.edge, 1));
      ways.back().worth = std::max(ways.back().worth, worthOf(step, walker.finished(walk)));
      inside = !frontAt(walk.at, walk.targetsMet).empty();
      if (inside && ways.back().worth == 0) ways.pop_back();
    }
    std::ranges::stable_sort(ways, std::greater<>(), &WayOut::worth);
    return ways;
  }

  /// Whether the step lacks a part of the remedy, or what such a part expands.
  bool isMetBy(const Blockage& blockage, const Additions& remedy) const {
    return std::ranges::any_of(remedy, [&](const Addition& part) {
      const auto* item = std::get_if<ItemId>(&part.what);
      return std::ranges::any_of(blockage.lacks, [&](const Addition& lack) {
        const auto* resource = std::get_if<ResourceId>(&lack.what);
        return lack.what == part.what || (item != nullptr && resource != nullptr &&
                                          world_.items[*item].resource == *resource);
      });
    });
  }

  /// The first that the remedy itself opens. The others are opened by what is found later.
  std::optional<Blockage> bestWayOut(const Remedy& remedy) {
    std::optional<Blockage> fallback;
    for (const WayOut& way : waysOut(remedy)) {
      auto blockage = blockageOf(atBest(way.edge, way.targetsMet), remedy.additions);
      if (!blockage) continue;
      if (isMetBy(*blockage, remedy.additions)) return blockage;
      if (!fallback || (!factsLacked(*fallback).empty() && factsLacked(*blockage).empty()))
        fallback = std::move(blockage);
    }
    return fallback;
  }

  /// For a no that turns on order or on levels, where a route may stay within the invariant's
  /// rooms.
  std::optional<Blockage> firstFailure(const Remedy& remedy) {
    const SearchContext context(problem_, {});
    Walker walker(context);
    Walk walk = walker.start();
    for (const ReplayedStep& step : remedy.route.steps()) {
      if (!walker.extend(walk, std::span(&step.edge, 1)))
        return blockageOf({step.edge, walk.progress, walk.progress, walk.front}, remedy.additions);
    }
    return std::nullopt;
  }

  void addEdgesMeeting(const Target& target, std::deque<EdgeId>& edges) const {
    for (const EdgeId id : world_.edges().ids()) {
      const Edge& edge = world_.edges()[id];
      if (target.steps.contains(edge.step) || target.vertices.contains(edge.to))
        edges.push_back(id);
    }
  }

  bool hasLinkOf(const Step& step) const {
    return std::ranges::any_of(
        found_, [&](const Blockage& known) { return onOneLink(step, world_.steps[known.step]); });
  }

  /// Goes backwards from the first target that cannot be met, whatever the edges require. From a
  /// step that waits for a flag or a lock, it goes on from where that would be earned.
  void addNearest() {
    const std::size_t met =
        std::ranges::max_element(reached_.layers, {}, &Layer::targetsMet)->targetsMet;
    const Target& target = problem_.targets[met];
    // Then it is levels or flags that are lacking, and no way.
    if (std::ranges::any_of(target.vertices.members(),
                            [&](VertexId vertex) { return !frontAt(vertex, met).empty(); })) {
      return;
    }
    IdVector<VertexId, std::vector<EdgeId>> into(world_.vertices.size());
    // Other states of a room are no way forward to a step that can be tried already.
    IdSet<StepId> tried;
    for (const EdgeId id : world_.edges().ids()) {
      const Edge& edge = world_.edges()[id];
      into[edge.to].push_back(id);
      if (!frontAt(edge.from, met).empty()) tried.insert(edge.step);
    }
    std::deque<EdgeId> pending;
    addEdgesMeeting(target, pending);
    IdSet<FactId> followed;
    std::optional<Blockage> waiting;
    for (; !pending.empty() && found_.size() < kMostNearest; pending.pop_front()) {
      const Attempt attempt = atBest(pending.front(), met);
      if (attempt.front.empty() && !tried.contains(world_.edges()[attempt.edge].step)) {
        const auto before = std::exchange(into[world_.edges()[attempt.edge].from], {});
        pending.insert(pending.end(), before.begin(), before.end());
      }
      auto blockage =
          hasLinkOf(world_.stepOf(attempt.edge)) ? std::nullopt : blockageOf(attempt, {});
      if (!blockage) continue;
      const std::vector<FactId> facts = factsLacked(*blockage);
      for (const FactId fact : facts) {
        if (followed.insert(fact)) addEdgesMeeting(Target::setting(world_, fact), pending);
      }
      if (facts.empty())
        add(std::move(blockage));
      else if (!waiting)
        waiting = std::move(blockage);
    }
    if (found_.empty()) add(std::move(waiting));
  }

  bool passes(const Attempt& attempt, const Additions& additions) {
    return std::ranges::any_of(attempt.front, [&](Levels levels) {
      Progress most = attempt.most;
      grant(world_, additions, most, levels);
      evaluator_.assume(attempt.least, most);
      Front front = {levels};
      evaluator_.apply(world_.edges()[attempt.edge].requirement, front);
      return !front.empty();
    });
  }

  /// Those of the hint come first, so that a blockage is told in the terms of its remedy.
  Additions candidatesFor(const Attempt& attempt, const Additions& hint) const {
    const Candidates tested =
        Candidates::testedBy(world_, {world_.edges()[attempt.edge].requirement}, attempt.most);
    Additions levels;
    for (const ResourceId resource : world_.resources.ids()) {
      if (world_.resources[resource].kind == Resource::Kind::Pool)
        levels.push_back({resource, kPlenty});
    }
    Additions all = joined(
        {levels, tested.equipment, tested.flags, tested.openings, tested.tricks, tested.states});
    std::stable_partition(all.begin(), all.end(), [&](const Addition& candidate) {
      return std::ranges::count(hint, candidate.what, &Addition::what) > 0;
    });
    return all;
  }

  /// Absent if the edge can be taken, or is not come to.
  std::optional<Blockage> blockageOf(const Attempt& attempt, const Additions& hint) {
    if (attempt.front.empty()) return std::nullopt;
    const StepId step = world_.edges()[attempt.edge].step;
    Blockage blockage{step, {}, problem_.avoided.contains(step)};
    if (passes(attempt, {})) {
      if (!blockage.avoided) return std::nullopt;
    } else if (const Additions all = candidatesFor(attempt, hint); passes(attempt, all)) {
      blockage.lacks = shrink(all, [&](const Additions& set) { return passes(attempt, set); });
    }
    return blockage;
  }

  void add(std::optional<Blockage> blockage) {
    if (!blockage) return;
    const Step& step = world_.steps[blockage->step];
    // One strat can be several steps.
    const bool known = std::ranges::any_of(found_, [&](const Blockage& other) {
      return onOneLink(step, world_.steps[other.step]) &&
             step.name == world_.steps[other.step].name;
    });
    if (!known) found_.push_back(std::move(*blockage));
  }

  const Problem& problem_;
  const World& world_;
  const Invariant& reached_;

  Progress most_;
  Evaluator evaluator_;
  std::vector<Blockage> found_;
};

}  // namespace

std::vector<Blockage> findBlocked(const Problem& problem, const Invariant& reached,
                                  const std::vector<Remedy>& remedies) {
  return BlockageFinder(problem, reached).find(remedies);
}

}  // namespace smtroid
