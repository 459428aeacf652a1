#include "queries/review/audit/room_bounds.h"

#include "encode/invariant/proof_script.h"
#include "queries/core/certifier.h"

namespace smtroid::audit {
namespace {

constexpr std::size_t kMostSplits = 4;

/// Any player at all comes from outside, and has nothing to achieve.
Problem anyVisit(const World& world, VertexId outside) {
  Problem problem;
  problem.world = &world;
  problem.placement = Placement(world.locations.size(), kNo<ItemId>);
  problem.from = outside;
  problem.progress = Progress::empty(world);
  Progress most = problem.progress;
  for (const ItemId item : world.items.ids()) most.addItem(world, item, mostOf(world.items[item]));
  problem.levels = most.capacity;
  problem.progressAtMost = std::move(most);
  problem.pickups = true;
  problem.targets.emplace_back();
  return problem;
}

/// Flags that the room itself sets can change during a visit.
std::vector<FactId> factsToSplitOn(const World& world, const IdSet<FactId>& candidates) {
  IdSet<FactId> set;
  for (const Step& step : world.steps) {
    for (const FactId fact : step.sets) set.insert(fact);
  }
  std::vector<FactId> facts = candidates.without(set);
  if (facts.size() > kMostSplits) facts.resize(kMostSplits);
  return facts;
}

}  // namespace

RoomBounds::RoomBounds(const World& world, VertexId outside, const IdSet<FactId>& candidates,
                       const RoomSearch& search, const Deadline& deadline)
    : world_(world),
      deadline_(deadline),
      problem_(anyVisit(world, outside)),
      split_(factsToSplitOn(world, candidates)) {
  for (std::size_t combination = 0; combination < std::size_t{1} << split_.size(); ++combination) {
    Layer layer = layerWhere(combination);
    layer.fronts = search.boundLevels(problem_, layer, deadline_);
    invariant_.layers.push_back(std::move(layer));
  }
}

Layer RoomBounds::layerWhere(std::size_t combination) const {
  Layer layer;
  for (const FactId fact : world_.facts.ids()) layer.may.insert(fact);
  for (std::size_t at = 0; at < split_.size(); ++at) {
    if (((combination >> at) & 1U) != 0) {
      layer.must.insert(split_[at]);
    } else {
      layer.may.erase(split_[at]);
    }
  }
  return layer;
}

TermId RoomBounds::within(VertexId vertex, AnyPlayer& player) const {
  Terms& terms = player.terms();
  std::vector<TermId> options;
  for (const Layer& layer : invariant_.layers) {
    if (layer.fronts[vertex].empty()) continue;
    std::vector<TermId> conditions;
    for (const FactId fact : split_) {
      const TermId holds = player.hasFact(fact);
      conditions.push_back(layer.must.contains(fact) ? holds : terms.negation(holds));
    }
    const Levels& bound = layer.fronts[vertex].front();
    for (const ResourceId resource : world_.resources.ids()) {
      if (bound[resource] >= problem_.levels[resource]) continue;
      conditions.push_back(terms.atMost(player.levels()[resource], bound[resource]));
    }
    options.push_back(terms.all(conditions));
  }
  return terms.any(options);
}

const Refuted& RoomBounds::certificate(const Request& request) {
  if (certificate_) return *certificate_;
  const auto checked = Proof::check(problem_, invariant_, deadline_, 1);
  if (const auto* rejection = std::get_if<Rejection>(&checked))
    throw Rejected("Z3 rejected an invariant: " + rejection->cause);
  const auto& proof = std::get<Proof>(checked);
  return certificate_.emplace(
      Refuted{proof.obligations(), request.scripts ? proofScript(problem_, proof) : ""});
}

}  // namespace smtroid::audit
