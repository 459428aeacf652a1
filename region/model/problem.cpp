#include "region/model/problem.h"

#include <algorithm>

namespace smtroid {
namespace {

template <class Predicate>
Target stepsWhere(const World& world, Predicate matches) {
  Target target;
  target.steps = world.stepsWhere(matches);
  return target;
}

Progress extended(const Problem& problem, Progress progress, const IdSet<FactId>& facts) {
  for (const FactId fact : facts.without(progress.facts)) {
    progress.gain(*problem.world, problem.placement, fact);
  }
  return progress;
}

}  // namespace

std::vector<LocationId> locationsTouchedBy(const Step& step) {
  return step.kind == Step::Kind::Touch ? std::vector{step.location} : step.collects;
}

Target Target::standingAt(const World& world, PlaceId place) {
  // A player at a spot stands in the place that it lies within.
  if (world.plainRooms) place = world.vertices[world.places[place].start].place;
  Target target;
  for (const VertexId id : world.vertices.ids()) {
    const Vertex& vertex = world.vertices[id];
    if (vertex.place == place && vertex.standing) target.vertices.insert(id);
  }
  return target;
}

Target Target::comingTo(const World& world, PlaceId place) {
  Target target = standingAt(world, place);
  const Place& door = world.places[place];
  for (const Edge& edge : world.edges()) {
    const Step& step = world.steps[edge.step];
    if (step.room != door.room || target.vertices.contains(edge.from) ||
        target.vertices.contains(edge.to)) {
      continue;
    }
    if ((step.from == door.node && !world.vertices[edge.from].standing) ||
        (step.to == door.node && !world.vertices[edge.to].standing)) {
      target.steps.insert(edge.step);
    }
  }
  return target;
}

Target Target::touching(const World& world, const IdSet<LocationId>& locations) {
  return stepsWhere(world, [&](const Step& step) {
    return std::ranges::any_of(locationsTouchedBy(step),
                               [&](LocationId location) { return locations.contains(location); });
  });
}

Target Target::touching(const World& world, LocationId location) {
  IdSet<LocationId> only;
  only.insert(location);
  return touching(world, only);
}

Target Target::viewing(const World& world, const IdSet<LocationId>& locations) {
  return stepsWhere(world, [&](const Step& step) {
    return step.kind == Step::Kind::View && locations.contains(step.location);
  });
}

Target Target::setting(const World& world, FactId fact) {
  return stepsWhere(world, [&](const Step& step) {
    return std::ranges::find(step.sets, fact) != step.sets.end();
  });
}

Target Target::emptying(const World& world, LocationId location) {
  return stepsWhere(
      world, [&](const Step& step) { return std::ranges::count(step.collects, location) > 0; });
}

Target Target::holding(const World& world, RequirementId test) {
  Target target;
  for (const VertexId vertex : world.vertices.ids()) target.vertices.insert(vertex);
  target.test = test;
  return target;
}

bool Target::withinBounds(const Levels& levels) const {
  return std::ranges::all_of(bounds, [&](const AtLeast& bound) {
    const int extra = bound.plus == kNo<ResourceId> ? 0 : levels[bound.plus];
    return levels[bound.resource] + extra >= bound.amount;
  });
}

IdSet<FactId> Problem::gainableFacts() const {
  IdSet<FactId> facts;
  for (const Step& step : world->steps) forEachFact(step, [&](FactId fact) { facts.insert(fact); });
  return facts;
}

std::vector<FactId> Problem::gainsOf(const Step& step, const IdSet<FactId>& held) const {
  std::vector<FactId> gains;
  forEachFact(step, [&](FactId fact) {
    if (!held.contains(fact) && std::ranges::count(gains, fact) == 0) gains.push_back(fact);
  });
  return gains;
}

Progress Problem::leastWith(const IdSet<FactId>& facts) const {
  return extended(*this, progress, facts);
}

Progress Problem::mostWith(const IdSet<FactId>& facts) const {
  return extended(*this, progressAtMost.value_or(progress), facts);
}

}  // namespace smtroid
