#include "queries/verify/saved_evidence.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "queries/verify/saved_route.h"
#include "region/names/lasting_names.h"
#include "region/names/names.h"

namespace smtroid {
namespace {

std::vector<EdgeId> edgesNamed(const World& world, VertexId from, const Json& name) {
  std::vector<EdgeId> edges;
  for (const EdgeId id : world.edgesFrom(from)) {
    const Step& step = world.stepOf(id);
    if (name[1] == step.from && name[2] == step.to && name[0] == world.rooms[step.room].id &&
        asString(name[3]) == step.name &&
        (step.stratId ? name[4] == *step.stratId : name[4].is_null()) &&
        std::ranges::count(lastingVertexNames(world)[world.edges()[id].to], asString(name[5])) > 0)
      edges.push_back(id);
  }
  return edges;
}

/// [roomId, from, to, strat, stratId, the state that it leads to, which of such edges it is]
Json savedNameOf(const World& world, EdgeId edge) {
  const Step& step = world.stepOf(edge);
  Json name = Json::array({world.rooms[step.room].id, step.from, step.to, step.name,
                           step.stratId ? Json(*step.stratId) : Json(),
                           lastingVertexNames(world)[world.edges()[edge].to].front()});
  const std::vector<EdgeId> alike = edgesNamed(world, world.edges()[edge].from, name);
  name.push_back(std::ranges::find(alike, edge) - alike.begin());
  return name;
}

/// kNo if no such edge leaves the vertex.
EdgeId findEdge(const World& world, VertexId from, const Json& name) {
  constexpr std::size_t kParts = 7;
  if (asArray(name).size() != kParts) throw InputError(describe(name) + " is not a step");
  const std::vector<EdgeId> alike = edgesNamed(world, from, name);
  const auto which = static_cast<std::size_t>(asInt(name.back(), 0, INT_MAX));
  return which < alike.size() ? alike[which] : kNo<EdgeId>;
}

}  // namespace

Json EvidenceWriter::route(const World& world, const Route& route) {
  Json list = Json::array();
  for (const EdgeId edge : route) {
    const auto [entry, isNew] = positions_.try_emplace({&world, edge}, steps_.size());
    if (isNew) steps_.push_back(savedNameOf(world, edge));
    list.push_back(entry->second);
  }
  return list;
}

Json EvidenceWriter::entry(const Evidence& evidence, Json entry, Listing listing) {
  if (evidence.route() != nullptr)
    entry["route"] = route(*evidence.problem.world, evidence.route()->edges());
  if (evidence.proof() != nullptr) {
    Json invariant = invariantToJson(evidence.problem, *evidence.proof(), listing);
    entry["invariant"] = pack_ ? pack_(invariant) : std::move(invariant);
  }
  return entry;
}

Json EvidenceWriter::finish(Json keys) && {
  keys["steps"] = std::move(steps_);
  return keys;
}

SavedEvidence::SavedEvidence(const Json& result, Source absent, const Deadline& deadline)
    : result_(result),
      keys_(asObject(optional(result, "evidence", kNoKeys))),
      absent_(std::move(absent)),
      deadline_(deadline) {}

Route SavedEvidence::route(const Problem& problem, const Json& positions) {
  const Json& steps = asArray(required(keys_, "steps"));
  Route route;
  VertexId at = problem.from;
  for (const Json& position : asArray(positions)) {
    const Json& name =
        steps[static_cast<std::size_t>(asInt(position, 0, static_cast<int>(steps.size()) - 1))];
    route.push_back(findEdge(*problem.world, at, name));
    if (route.back() == kNo<EdgeId>)
      throw Rejected(fmt::format("a route of its evidence takes {}, which does not lead on from {}",
                                 toLine(name), quote(problem.world->nameOf(at))));
    at = problem.world->edges()[route.back()].to;
  }
  return route;
}

Source SavedEvidence::entry(const Json& entry) {
  return [this, &entry](const Problem& problem) -> Support {
    if (asObject(entry).contains("route")) return route(problem, entry["route"]);
    return within("evidence", [&] { return readInvariant(problem, required(entry, "invariant")); });
  };
}

Source SavedEvidence::entry(const Json& entries, const std::string& key) {
  return asObject(entries).contains(key) ? entry(entries[key]) : absent();
}

Source SavedEvidence::shownRoute(const Json& holder) const {
  if (!asObject(holder).contains("route")) return absent();
  return [this, &holder](const Problem& problem) -> Support {
    return readShownRoute(problem, holder, deadline_);
  };
}

Source SavedEvidence::shownProof(const Json& holder) const {
  if (!optional(holder, "proof", kNoKeys).contains("invariant")) return absent();
  return [&holder](const Problem& problem) -> Support {
    return within("proof: invariant",
                  [&] { return readInvariant(problem, holder["proof"]["invariant"]); });
  };
}

Source SavedEvidence::absent() const {
  if (absent_) return absent_;
  return [](const Problem& /*unused*/) -> Support {
    throw Rejected("it lacks the evidence for a part of what it says");
  };
}

}  // namespace smtroid
