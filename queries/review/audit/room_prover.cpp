#include "queries/review/audit/room_prover.h"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "region/check/interpreter.h"

namespace smtroid::audit {
namespace {

std::vector<RequirementId> requirementsOf(std::span<const Edge> edges) {
  std::set<RequirementId> distinct;
  for (const Edge& edge : edges) distinct.insert(edge.requirement);
  return {distinct.begin(), distinct.end()};
}

bool gains(const World& world, RequirementId requirement, const Player& player) {
  for (const Outcome& outcome : interpret(world, requirement, player.progress, player.levels)) {
    for (const ResourceId resource : world.resources.ids()) {
      int gain = 0;
      for (const ResourceId part : countedWith(world, resource)) {
        gain += outcome.levels[part] - player.levels[part];
      }
      if (gain > 0) return true;
    }
  }
  return false;
}

TermId gains(AnyPlayer& player, const Transition& transition) {
  Terms& terms = player.terms();
  std::vector<TermId> options;
  for (const ResourceId resource : player.world().resources.ids()) {
    const TermId before = player.counted(player.levels(), resource);
    const TermId after = player.counted(transition.after, resource);
    options.push_back(terms.negation(terms.atMost(after, before)));
  }
  return terms.any(options);
}

}  // namespace

RoomProver::RoomProver(const World& world, VertexId outside, const IdSet<FactId>& splitOn,
                       const Request& request, const Deadline& deadline)
    : world_(world),
      player_(world, request, deadline),
      bounds_(world, outside, splitOn, request.search, deadline) {
  if (request.z3Only) return;
  std::vector<ItemId> everything;
  for (const ItemId item : world.items.ids()) everything.push_back(item);
  for (const Layer& layer : bounds_.layers()) {
    likely_.push_back({playerWith(world, everything, layer.may.members()),
                       playerWith(world, everything, layer.must.members())});
  }
}

std::optional<Player> RoomProver::likelyTaker(std::span<const Edge> edges) const {
  std::set<std::pair<RequirementId, Levels>> tried;
  for (std::size_t layer = 0; layer < likely_.size(); ++layer) {
    tried.clear();
    for (const Edge& edge : edges) {
      const std::vector<Levels>& bound = bounds_.layers()[layer].fronts[edge.from];
      if (bound.empty() || !tried.emplace(edge.requirement, bound.front()).second) continue;
      for (Player player : likely_[layer]) {
        for (const ResourceId resource : world_.resources.ids()) {
          player.levels.set(resource, std::min(player.levels[resource], bound.front()[resource]));
        }
        if (passes(world_, edge.requirement, player)) return player;
      }
    }
  }
  return std::nullopt;
}

TermId RoomProver::takingAny(std::span<const Edge> edges) {
  Terms& terms = player_.terms();
  std::map<RequirementId, std::vector<TermId>> starts;
  for (const Edge& edge : edges) {
    starts[edge.requirement].push_back(bounds_.within(edge.from, player_));
  }
  return terms.any(mapped(starts, [&](const auto& start) {
    return terms.all({terms.any(start.second), player_.encode(start.first).passes});
  }));
}

std::optional<Player> RoomProver::taker(std::span<const Edge> edges) {
  player_.deadline().check();
  if (auto player = likelyTaker(edges)) return player;
  AnyPlayer::Inquiry inquiry(player_);
  inquiry.add(takingAny(edges));
  if (!inquiry.satisfiable()) return std::nullopt;
  Mentions mentions(world_, requirementsOf(edges));
  mentions.facts.insert(mentions.facts.end(), bounds_.splitOn().begin(), bounds_.splitOn().end());
  return inquiry.example(mentions);
}

Refuted RoomProver::refuteTaking(std::span<const Edge> edges) {
  AnyPlayer::Inquiry inquiry(player_);
  inquiry.add(takingAny(edges));
  if (inquiry.satisfiable()) throw std::logic_error("an edge that can be taken was to be refuted");
  Refuted proof = inquiry.refuted("Nobody within the room's bounds can take it.");
  proof += bounds_.certificate(player_.request());
  return proof;
}

std::optional<Refuted> RoomProver::refuteGain(std::span<const Edge> edges) {
  const std::vector<RequirementId> requirements = requirementsOf(edges);
  if (!likely_.empty()) {
    const Player player = halfEmpty(world_, likely_.back().front());
    const auto gainsHalfEmpty = [&](RequirementId one) { return gains(world_, one, player); };
    if (std::ranges::any_of(requirements, gainsHalfEmpty)) return std::nullopt;
  }
  std::vector<TermId> options;
  for (const RequirementId requirement : requirements) {
    const Transition transition = player_.encode(requirement);
    options.push_back(player_.terms().all({transition.passes, gains(player_, transition)}));
  }
  AnyPlayer::Inquiry inquiry(player_);
  inquiry.add(player_.terms().any(options));
  if (inquiry.satisfiable()) return std::nullopt;
  return inquiry.refuted("Nobody has more of anything after it.");
}

}  // namespace smtroid::audit
