// A world drawn vertex by vertex, for tests of the search and the replay that need an exact shape.
#pragma once

#include <string>
#include <vector>

#include "region/model/problem.h"

namespace smtroid::testing {

/// Each vertex has a room of its own.
class Sketch {
 public:
  VertexId spot() { return add(/*standing=*/true); }
  VertexId doorway() { return add(/*standing=*/false); }
  FactId flag(const std::string& name) { return world.facts.add({name}); }
  ResourceId pool(const std::string& name, int capacity) {
    return world.resources.add({name, Resource::Kind::Pool, capacity});
  }
  RequirementId needs(const Requirement& primitive) { return world.requirements.add(primitive); }

  StepId edge(VertexId from, VertexId to, RequirementId requirement = kFree,
              std::vector<FactId> sets = {}) {
    const StepId step = world.steps.add({.room = world.roomOf(from), .name = "Go"});
    world.steps[step].sets = std::move(sets);
    edges_.push_back({from, to, requirement, step});
    return step;
  }

  /// Puts the item there, and returns the fact of having taken it.
  FactId pickup(VertexId at, Item item) {
    const LocationId location = placement_.add(world.items.add(std::move(item)));
    const FactId taken = world.facts.add({"taken", Fact::Kind::Location, location});
    world.locations.add({world.vertices[at].place, taken});
    Step& step = world.steps[edge(at, at)];
    step.kind = Step::Kind::Take;
    step.location = location;
    step.collects = {location};
    return taken;
  }

  /// Finishes the world. The player starts with every pool full.
  Problem problem(VertexId from, VertexId to) {
    world.setEdges(edges_);
    const Progress nothing = Progress::empty(world);
    Target goal;
    goal.vertices.insert(to);
    return {&world, placement_, from, nothing, fullLevels(world, nothing), false, {}, {goal}, {}};
  }

  World world;

 private:
  VertexId add(bool standing) {
    const PlaceId place = world.places.add({world.rooms.add({}), 1, "Spot"});
    return world.vertices.add({.place = place, .standing = standing, .detail = ""});
  }

  std::vector<Edge> edges_;
  Placement placement_;
};

}  // namespace smtroid::testing
