#include "encode/routes/placement_route.h"

#include <algorithm>
#include <optional>

#include "encode/core/pickup.h"
#include "encode/core/requirement_encoder.h"

namespace smtroid {
namespace {

/// Dropping a way through a requirement only makes the formula hold for fewer placements.
constexpr std::size_t kMostWays = 128;

/// The twin of an edge that takes an item, which leaves it. kNo if there is none.
EdgeId leavingTheItem(const Problem& problem, EdgeId take) {
  const World& world = *problem.world;
  const Edge& taking = world.edges()[take];
  for (const EdgeId id : world.edgesFrom(taking.from)) {
    const Edge& edge = world.edges()[id];
    const Step& step = world.steps[edge.step];
    if (step.kind == Step::Kind::Touch && step.sets.empty() && edge.to == taking.to &&
        edge.requirement == taking.requirement && problem.allows(edge.step)) {
      return id;
    }
  }
  return kNo<EdgeId>;
}

/// What is held for sure, and what is held if it lay at a location passed so far.
class ProgressSoFar : public ProgressTerms {
 public:
  ProgressSoFar(const Problem& problem, Terms& terms, const ItemCounts& mostKnown)
      : world_(*problem.world), terms_(terms), sure_(problem.progress) {
    for (const auto& [item, most] : mostKnown) {
      if (item != kNo<ItemId>) found_.emplace(item, most);
    }
  }

  TermId hasItem(ItemId item, int count) override {
    const int lacking = count - sure_.items[item];
    return found_.contains(item) ? found_.at(item).atLeast(lacking) : Terms::boolean(lacking <= 0);
  }
  TermId hasFact(FactId fact) override {
    if (sure_.facts.contains(fact)) return kTrue;
    return perhaps_.contains(fact) ? perhaps_.at(fact) : kFalse;
  }
  TermId hasCapacity(ResourceId resource, int amount) override {
    return sure_.capacity[resource] >= amount ? kTrue : terms_.atLeast(capacity(resource), amount);
  }
  TermId capacity(ResourceId resource) override {
    TermId total = terms_.number(sure_.capacity[resource]);
    for (const auto& [item, found] : found_) {
      if (world_.items[item].resource != resource) continue;
      TermId added = terms_.number(0);
      for (std::int64_t count = 1; count <= found.most(); ++count) {
        added = terms_.ite(found.atLeast(static_cast<int>(count)),
                           terms_.number(count * world_.items[item].amount), added);
      }
      total = terms_.plus(total, added);
    }
    return total;
  }

  void gainFact(FactId fact, TermId condition) {
    perhaps_[fact] = terms_.any({hasFact(fact), condition});
  }
  void gainItem(ItemId item, TermId condition) {
    if (condition == kTrue) {
      sure_.addItem(world_, item);
    } else {
      found_.at(item).add(terms_, condition);
    }
  }

 private:
  const World& world_;
  Terms& terms_;
  Progress sure_;
  std::map<ItemId, Tally> found_;
  std::map<FactId, TermId> perhaps_;
};

class PlacementRouteEncoder {
 public:
  PlacementRouteEncoder(Terms& terms, const Problem& problem, const PlacementTerms& placements,
                        const IdSet<ItemId>& ignored)
      : terms_(terms),
        problem_(problem),
        world_(*problem.world),
        placements_(placements),
        ignored_(ignored),
        progress_(problem, terms, placements.mostKnown()),
        visited_(problem.progress.facts),
        met_(problem.targets.size() + 1, kFalse) {}

  TermId encode(const std::vector<ReplayedStep>& route) && {
    met_.front() = kTrue;
    Levels levels = problem_.levels;
    meetTargetsAt(problem_.from, levels);
    for (const ReplayedStep& step : route) {
      take(step, levels);
      levels = step.after;
      meetTargetsAt(world_.edges()[step.edge].to, levels);
    }
    conditions_.push_back(met_.back());
    return terms_.all(conditions_);
  }

 private:
  /// The branches are spelt out, as variables for them would need a quantifier of their own.
  struct Way {
    /// Sorted, so that a way which asks more and leaves less can be told and dropped.
    std::vector<TermId> needs;
    LevelTerms after;
  };
  using Ways = std::vector<Way>;

  RequirementEncoder& encoder() {
    if (!encoder_) encoder_.emplace(world_, terms_, progress_);
    return *encoder_;
  }

  Ways waysThrough(RequirementId requirement, const Levels& levels) {
    Way start;
    for (const ResourceId resource : world_.resources.ids()) {
      start.after[resource] = terms_.number(levels[resource]);
    }
    return follow(requirement, {start});
  }

  /// A fight can have too many mixes of ammo to keep, and the route's own may be among those
  /// dropped. A second pass then follows only the mixes that leave enough.
  Ways waysBetween(RequirementId requirement, const Levels& before, const Levels& after) {
    overflowed_ = false;
    Ways ways = waysThrough(requirement, before);
    if (!overflowed_) return ways;
    floor_ = after.less(after.less(before));
    std::ranges::move(waysThrough(requirement, before), std::back_inserter(ways));
    floor_.reset();
    return ways;
  }

  bool isBelowFloor(const Way& way) {
    if (!floor_) return false;
    for (const ResourceId resource : world_.resources.ids()) {
      if (terms_.atLeast(way.after[resource], (*floor_)[resource]) == kFalse) return true;
    }
    return false;
  }

  Ways follow(RequirementId id, Ways ways) {
    const Requirement& requirement = world_.requirements[id];
    if (ways.empty() || std::holds_alternative<Unmodelled>(requirement) ||
        encoder().progressAllows(id) == kFalse) {
      return {};
    }
    if (const auto* all = std::get_if<AllOf>(&requirement)) {
      for (const RequirementId part : all->parts) ways = follow(part, std::move(ways));
      return ways;
    }
    Ways next;
    if (const auto* any = std::get_if<AnyOf>(&requirement)) {
      for (const RequirementId option : any->options) {
        for (Way& way : follow(option, ways)) keep(next, std::move(way));
      }
      return next;
    }
    for (Way& way : ways) {
      const Transition onward = encoder().encode(id, way.after);
      way.after = onward.after;
      const auto place = std::ranges::lower_bound(way.needs, onward.passes);
      if (onward.passes != kTrue && (place == way.needs.end() || *place != onward.passes)) {
        way.needs.insert(place, onward.passes);
      }
      if (terms_.all(way.needs) != kFalse && !isBelowFloor(way)) keep(next, std::move(way));
    }
    return next;
  }

  void keep(Ways& ways, Way way) {
    if (std::ranges::any_of(ways, [&](const Way& kept) { return beats(kept, way); })) return;
    std::erase_if(ways, [&](const Way& kept) { return beats(way, kept); });
    if (ways.size() < kMostWays) {
      ways.push_back(std::move(way));
    } else {
      overflowed_ = true;
    }
  }

  bool beats(const Way& one, const Way& other) {
    bool better = std::ranges::includes(other.needs, one.needs);
    for (const ResourceId resource : world_.resources.ids()) {
      better = better && terms_.atMost(other.after[resource], one.after[resource]) == kTrue;
    }
    return better;
  }

  void take(const ReplayedStep& taken, const Levels& before) {
    const Edge& edge = world_.edges()[taken.edge];
    const Step& step = world_.steps[edge.step];
    Ways ways = waysBetween(edge.requirement, before, taken.after);
    const TermId asWritten = step.kind == Step::Kind::Take ? occupied(step.location) : kTrue;
    if (asWritten != kTrue && leavingTheItem(problem_, taken.edge) == kNo<EdgeId>) {
      conditions_.push_back(asWritten);
    }
    problem_.forEachFact(step, [&](FactId fact) { gain(fact, asWritten, ways); });

    std::vector<TermId> options;
    for (const Way& way : ways) {
      std::vector<TermId> enough = way.needs;
      for (const ResourceId resource : world_.resources.ids()) {
        if (taken.after[resource] == 0) continue;
        enough.push_back(terms_.atLeast(way.after[resource], taken.after[resource]));
      }
      options.push_back(terms_.all(enough));
    }
    conditions_.push_back(terms_.any(options));

    for (std::size_t target = problem_.targets.size(); target > 0; --target) {
      if (problem_.targets[target - 1].steps.contains(edge.step)) meet(target - 1, asWritten);
    }
  }

  PlacementTerms::Candidates itemsAt(LocationId location) const {
    if (problem_.placement[location] != kNo<ItemId>) return {{problem_.placement[location], kTrue}};
    PlacementTerms::Candidates items = placements_.candidates()[location];
    std::erase_if(items, [&](const auto& entry) {
      return entry.first == kNo<ItemId> || ignored_.contains(entry.first);
    });
    return items;
  }

  TermId occupied(LocationId location) {
    std::vector<TermId> options;
    for (const auto& [item, lies] : itemsAt(location)) options.push_back(lies);
    return terms_.any(options);
  }

  void gain(FactId fact, TermId condition, Ways& ways) {
    if (progress_.hasFact(fact) == kTrue) return;
    progress_.gainFact(fact, condition);
    // It remembers what it made of the progress so far.
    encoder_.reset();
    const LocationId location = world_.facts[fact].location;
    if (location == kNo<LocationId> || !visited_.insert(fact)) return;
    const LevelTerms before = progress_.capacities(world_);
    for (const auto& [id, lies] : itemsAt(location)) {
      for (Way& way : ways) {
        LevelTerms capacities = before;
        encodePickup(terms_, world_.items[id], lies, capacities, way.after);
      }
      progress_.gainItem(id, lies);
    }
  }

  void meet(std::size_t target, TermId condition) {
    met_[target + 1] = terms_.any({met_[target + 1], terms_.all({met_[target], condition})});
  }

  void meetTargetsAt(VertexId vertex, const Levels& levels) {
    for (std::size_t index = 0; index < problem_.targets.size(); ++index) {
      const Target& target = problem_.targets[index];
      if (!target.vertices.contains(vertex) || !target.withinBounds(levels)) continue;
      for (const Way& way : waysThrough(target.test, levels)) meet(index, terms_.all(way.needs));
    }
  }

  Terms& terms_;
  const Problem& problem_;
  const World& world_;
  const PlacementTerms& placements_;
  const IdSet<ItemId>& ignored_;
  ProgressSoFar progress_;
  std::optional<RequirementEncoder> encoder_;
  bool overflowed_ = false;
  std::optional<Levels> floor_;
  /// The locations whose items are counted already.
  IdSet<FactId> visited_;
  /// By number: at least so many targets have been met.
  std::vector<TermId> met_;
  std::vector<TermId> conditions_;
};

}  // namespace

Route leavingItems(const Problem& problem, const std::vector<ReplayedStep>& steps) {
  Route route;
  for (const ReplayedStep& step : steps) {
    const bool allowed = problem.allows(problem.world->edges()[step.edge].step);
    route.push_back(allowed ? step.edge : leavingTheItem(problem, step.edge));
  }
  return route;
}

TermId routeWorks(Terms& terms, const Problem& problem, const PlacementTerms& placements,
                  const IdSet<ItemId>& ignored, const std::vector<ReplayedStep>& route) {
  return PlacementRouteEncoder(terms, problem, placements, ignored).encode(route);
}

}  // namespace smtroid
