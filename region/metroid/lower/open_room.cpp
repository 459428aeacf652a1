#include "region/metroid/lower/open_room.h"

#include <algorithm>

#include "region/metroid/lower/open_crossing.h"

namespace smtroid::metroid {
namespace {

bool hasUnknownEffects(const Room& room) {
  return room.unknown || std::ranges::any_of(room.nodes, &Node::unknown) ||
         std::ranges::any_of(room.strats, &Strat::unknown);
}

/// The item could be any, and could fill any pool.
RequirementId pickupEffect(Lowering& lowering, const Strat& strat) {
  if (strat.collects.empty()) return kFree;
  std::vector<RequirementId> refills;
  for (const ResourceId pool : {kEnergy, kReserves, kMissiles, kSupers, kPowerBombs}) {
    refills.push_back(lowering.add(Refill{pool, kMaxLevel}));
  }
  return lowering.all(refills);
}

}  // namespace

LoneRoom::LoneRoom(const Data& whole, Room room, Catalog catalog) {
  for (std::size_t node = 0; node < room.nodes.size(); ++node) {
    arrivals.push_back(room.nodes[node].canEnter());
    if (room.nodes[node].canLeave()) data.connections.push_back({{0, node}, {0, node}});
  }
  // The story can lead to a node that is no door.
  for (const Connection& connection : whole.connections) {
    if (whole.rooms[connection.to.room]->id == room.id &&
        whole.node(connection.to).type != Node::Type::Exit) {
      arrivals[connection.to.node] = true;
    }
  }
  if (room.name == catalog.startingRoom) start = room.nodeWithId(catalog.startingNode);
  data.catalog = std::move(catalog);
  data.rooms.push_back(std::make_shared<const Room>(std::move(room)));
}

OpenRoom::OpenRoom(const LoneRoom& room, const SkillNumbers& skill)
    : room_(room),
      lowering_(room.data, skill, mechanics_, world_),
      model_(lowering_, 0, room.arrivals),
      startsAnywhere_(hasUnknownEffects(room.room())) {
  outside_ = world_.vertices.add({.place = PlaceId{}, .standing = false, .detail = "outside"});
  gone_ = world_.vertices.add({.place = PlaceId{}, .standing = false, .detail = "gone"});
  addStarts();
  std::size_t next = 0;
  while (next < spots_.size()) {
    const Spot spot = spots_[next++];
    const std::size_t node = spot.state.node;
    for (Action& action :
         spot.phase == Phase::Standing ? model_.actionsAt(node) : model_.entrancesAt(node)) {
      if (!action.strat().unknown) take(spot, action, edges_);
    }
  }
  explored_ = true;
  world_.setEdges(std::move(edges_));
}

void OpenRoom::addStarts() {
  for (std::size_t node = 0; node < room_.arrivals.size(); ++node) {
    const RoomState fresh = model_.states().entered(node, Physics::Air);
    if (room_.arrivals[node]) start({Phase::Doorway, fresh});
    if (room_.start == node) start({Phase::Standing, fresh});
    if (startsAnywhere_) addEveryState(node);
  }
}

void OpenRoom::addEveryState(std::size_t entrance) {
  RoomState state = model_.states().entered(entrance, Physics::Air);
  const std::uint32_t subsets = 1U << room_.room().obstacles.size();
  for (state.node = 0; state.node < room_.arrivals.size(); ++state.node) {
    for (state.obstacles = 0; state.obstacles < subsets; ++state.obstacles) {
      for (const bool charged : {false, true}) {
        state.charged = charged;
        if (!vertices_.contains({Phase::Standing, state})) start({Phase::Standing, state});
      }
    }
  }
  if (room_.arrivals[entrance]) {
    start({Phase::MobileAgain, model_.states().entered(entrance, Physics::Air)});
  }
}

void OpenRoom::start(const Spot& spot) {
  const int node = room_.room().nodes[spot.state.node].id;
  const bool mayBeCharged = spot.phase == Phase::Doorway || spot.state.charged;
  edges_.push_back(
      {outside_, vertexAt(spot), when(!mayBeCharged, lowering_.add(Cap{kChargeTimer, 0})),
       world_.steps.add(
           {.room = RoomId{}, .from = node, .to = node, .name = "Arrive", .implicit = true})});
}

VertexId OpenRoom::vertexAt(const Spot& spot) {
  if (const auto known = vertices_.find(spot); known != vertices_.end()) return known->second;
  if (explored_) return gone_;
  spots_.push_back(spot);
  return vertices_[spot] = world_.vertices.add({lowering_.layout()[{0, spot.state.node}].place,
                                                spot.state.obstacles, spot.phase == Phase::Standing,
                                                model_.states().describe(spot.state)});
}

RequirementId OpenRoom::leadIn(const Spot& spot, const Move& move) {
  const Strat& strat = *move.strat;
  if (spot.phase == Phase::Standing) {
    return onlyIf(!move.comesIn() && strat.startsCharged == spot.state.charged);
  }
  const Site site = model_.states().site(spot.state);
  if (move.role == Move::Role::RegainMobility) {
    return spot.phase == Phase::Doorway ? lowerOpenImmobileEntry(lowering_, site) : kNever;
  }
  if (!strat.entrance) return kNever;
  return spot.phase == Phase::Doorway
             ? lowerOpenCrossing(lowering_, *strat.entrance, strat.from, site)
             : lowerCrossingOnceMobile(lowering_, *strat.entrance, strat.from, site);
}

void OpenRoom::take(const Spot& spot, Action& action, std::vector<Edge>& edges) {
  const Strat& strat = action.strat();
  if (leaves(strat) && !room_.room().nodes[strat.to].canLeave()) return;
  const RequirementId before = leadIn(spot, action.move());
  if (before == kNever) return;
  const RequirementId requirement =
      lowering_.all({before, action.requirement(lowering_, model_.states().site(spot.state)),
                     pickupEffect(lowering_, strat)});
  if (requirement == kNever) return;

  const VertexId from = vertices_.at(spot);
  const StepId step = action.step(lowering_, 0, world_);
  if (leaves(strat)) {
    edges.push_back({from, gone_, requirement, step});
    return;
  }
  Spot next{Phase::Standing, action.after(model_.states(), spot.state)};
  if (action.move().role == Move::Role::RegainMobility) {
    next.phase = Phase::MobileAgain;
    next.state.node = spot.state.node;
  }
  edges.push_back({from, vertexAt(next),
                   lowering_.all({requirement, lowering_.add(Cap{kChargeTimer, 0})}), step});
  if (!strat.endsCharged) return;
  next.state.charged = true;
  edges.push_back({from, vertexAt(next),
                   lowering_.all({requirement, lowering_.add(AtLeast{kChargeTimer, 1})}), step});
}

std::vector<Edge> OpenRoom::edgesOf(const Move& move) {
  std::vector<Edge> edges;
  const SiteUse use = siteUseOf(room_.room(), move, siteUseOf(room_.room()));
  for (Variant& variant : variantsOf(lowering_, 0, move)) {
    Action action(move, std::move(variant), use);
    for (const Spot& spot : spots_) {
      if (spot.state.node == move.strat->from) take(spot, action, edges);
    }
  }
  return edges;
}

}  // namespace smtroid::metroid
