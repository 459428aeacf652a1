// One reachability question about a world. Every kind of query comes down to these.
#pragma once

#include <optional>
#include <vector>

#include "region/model/progress.h"

namespace smtroid {

/// Met by taking one of `steps`, or by being at one of `vertices` while `test` and `bounds` hold.
struct Target {
  IdSet<StepId> steps;
  IdSet<VertexId> vertices;
  RequirementId test = kFree;
  std::vector<AtLeast> bounds;

  /// Standing at the place, whatever the state of its room.
  static Target standingAt(const World& world, PlaceId place);
  /// Standing there, or going through it as a door without a stop.
  static Target comingTo(const World& world, PlaceId place);
  /// Being able to take the item of any of the locations.
  static Target touching(const World& world, const IdSet<LocationId>& locations);
  static Target touching(const World& world, LocationId location);
  /// Seeing the item of any of the locations from afar.
  static Target viewing(const World& world, const IdSet<LocationId>& locations);
  /// Taking a step that sets the fact.
  static Target setting(const World& world, FactId fact);
  /// Taking a step that empties the location.
  static Target emptying(const World& world, LocationId location);
  /// Being anywhere while the test holds.
  static Target holding(const World& world, RequirementId test);

  /// Makes it also met wherever the other is. Neither may have a test or bounds.
  void add(const Target& other) {
    steps.insertAll(other.steps);
    vertices.insertAll(other.vertices);
  }
  bool withinBounds(const Levels& levels) const;
  bool operator==(const Target&) const = default;
};

struct Problem {
  const World* world = nullptr;
  Placement placement;
  VertexId from{};
  Progress progress;
  Levels levels;
  bool pickups = false;
  IdSet<StepId> avoided;
  /// To be met in this order: usually the goal, then perhaps the way home.
  std::vector<Target> targets;
  /// If set, a no must hold for every start with items and capacities between `progress` and this,
  /// and levels up to `levels`. It has the same facts as `progress`.
  std::optional<Progress> progressAtMost;

  Problem aimedAt(std::vector<Target> others) const {
    Problem aimed = *this;
    aimed.targets = std::move(others);
    return aimed;
  }

  bool allows(StepId step) const {
    return !avoided.contains(step) && (pickups || world->steps[step].kind != Step::Kind::Take);
  }

  /// Calls `visit` with each fact that the step makes true.
  template <class Visit>
  void forEachFact(const Step& step, Visit&& visit) const {
    for (const FactId fact : step.sets) visit(fact);
    for (const LocationId id : step.collects) {
      const Location& location = world->locations[id];
      const FactId fact = pickups ? location.emptied : location.forfeited;
      if (fact != kNo<FactId>) visit(fact);
    }
  }

  /// Those that some step makes true.
  IdSet<FactId> gainableFacts() const;
  ItemId itemOf(FactId fact) const { return smtroid::itemOf(*world, placement, fact); }
  /// The facts that the step makes true and that are not among `held`, each once and in order.
  std::vector<FactId> gainsOf(const Step& step, const IdSet<FactId>& held) const;

  /// The least, and the most, that a player has whose facts are `facts`.
  Progress leastWith(const IdSet<FactId>& facts) const;
  Progress mostWith(const IdSet<FactId>& facts) const;
};

/// The locations whose item the step takes, or shows that it could.
std::vector<LocationId> locationsTouchedBy(const Step& step);

}  // namespace smtroid
