#include "queries/softlocks/moments.h"

#include <algorithm>

namespace smtroid {

Moments::Moments(const Problem& start, Kinds kinds, IdVector<PlaceId, StepId> runningOut)
    : start_(start), world_(*start.world), runningOut_(std::move(runningOut)) {
  for (const PlaceId place : world_.places.ids()) all_.insert(idOf(place));
  if (kinds == Kinds::Places) return;
  for (const StepId step : world_.steps.ids()) {
    // Taking the very item that is the goal loses nothing.
    if (start.targets.size() == 1 && start.targets.front().steps.contains(step)) continue;
    start.forEachFact(world_.steps[step], [&](FactId fact) {
      const Fact::Kind kind = world_.facts[fact].kind;
      const bool counts = kind == Fact::Kind::Flag || kind == Fact::Kind::Location;
      if (counts && !start.progress.facts.contains(fact)) all_.insert(idOf(fact));
    });
  }
}

PlaceId Moments::placeOf(MomentId moment) const {
  return indexOf(moment) < world_.places.size() ? idAt<PlaceId>(indexOf(moment)) : kNo<PlaceId>;
}

FactId Moments::factOf(MomentId moment) const {
  if (placeOf(moment) != kNo<PlaceId>) return kNo<FactId>;
  return idAt<FactId>(indexOf(moment) - world_.places.size());
}

std::string Moments::nameOf(MomentId moment) const {
  return placeOf(moment) != kNo<PlaceId> ? world_.nameOf(placeOf(moment))
                                         : world_.facts[factOf(moment)].name;
}

Target Moments::anyOf(const std::vector<MomentId>& moments) const {
  IdSet<MomentId> wanted;
  for (const MomentId moment : moments) wanted.insert(moment);
  Target target;
  for (const VertexId id : world_.vertices.ids()) {
    const Vertex& vertex = world_.vertices[id];
    if (!vertex.standing || !wanted.contains(idOf(vertex.place))) continue;
    if (runningOut_.empty()) {
      target.vertices.insert(id);
    } else {
      target.steps.insert(runningOut_[vertex.place]);
    }
  }
  if (std::ranges::all_of(moments, [&](MomentId one) { return placeOf(one) != kNo<PlaceId>; }))
    return target;
  for (const StepId step : world_.steps.ids()) {
    start_.forEachFact(world_.steps[step], [&](FactId fact) {
      if (wanted.contains(idOf(fact))) target.steps.insert(step);
    });
  }
  return target;
}

std::vector<Moments::Occurrence> Moments::along(const Route& route) const {
  std::vector<Occurrence> found;
  IdSet<MomentId> seen;
  std::size_t steps = 0;
  const auto note = [&](MomentId moment) {
    if (all_.contains(moment) && seen.insert(moment)) found.push_back({moment, steps});
  };
  const auto arrive = [&](VertexId id, StepId by) {
    const Vertex& vertex = world_.vertices[id];
    if (vertex.standing && (runningOut_.empty() || by == runningOut_[vertex.place]))
      note(idOf(vertex.place));
  };
  arrive(start_.from, kNo<StepId>);
  for (const EdgeId edge : route) {
    ++steps;
    start_.forEachFact(world_.stepOf(edge), [&](FactId fact) { note(idOf(fact)); });
    arrive(world_.edges()[edge].to, world_.edges()[edge].step);
  }
  return found;
}

}  // namespace smtroid
