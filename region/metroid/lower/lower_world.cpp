#include "region/metroid/lower/lower_world.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <map>

#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/estimates.h"
#include "region/metroid/lower/transits.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

/// Some hundred times what the whole game needs.
constexpr std::size_t kMostEdges = 10'000'000;

class WorldBuilder {
 public:
  WorldBuilder(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics,
               unsigned jobs)
      : data_(data),
        lowering_(data, skill, mechanics, world_),
        rooms_(lowering_, jobs),
        transits_(lowering_, rooms_),
        estimates_(data.catalog),
        standing_(data.rooms.size()) {
    std::size_t moves = 0;
    for (std::size_t room = 0; room < data.rooms.size(); ++room)
      moves += rooms_[room].moves().size();
    world_.steps.reserve(2 * moves);  // Few have more than one variant.
    edges_.reserve(4 * moves);
  }

  LoweredWorld build() && {
    for (std::size_t room = 0; room < data_.rooms.size(); ++room) {
      for (std::size_t node = 0; node < data_.rooms[room]->nodes.size(); ++node) {
        world_.places[placeOf({room, node})].start =
            standingVertex(room, rooms_[room].states().entered(node, Physics::Air));
      }
      while (!pending_.empty()) {
        const auto expand = std::move(pending_.front());
        pending_.pop_front();
        expand();
      }
    }
    world_.victory = lowering_.lower(lowering_.mechanics().goal, {});
    world_.setEdges(std::move(edges_));
    return {std::move(world_), estimates_.caveats()};
  }

 private:
  PlaceId placeOf(NodeRef node) const { return lowering_.layout()[node].place; }

  VertexId standingVertex(std::size_t room, const RoomState& state) {
    const auto [entry, isNew] = standing_[room].emplace(state, kNo<VertexId>);
    if (isNew) {
      const VertexId vertex =
          world_.vertices.add({.place = placeOf({room, state.node}),
                               .obstacles = state.obstacles,
                               .detail = rooms_[room].states().describe(state)});
      entry->second = vertex;
      pending_.emplace_back([=, this] {
        for (Action& action : rooms_[room].actionsAt(state.node)) {
          if (action.strat().startsCharged == state.charged) {
            take(vertex, {room, state, &action});
          }
        }
      });
    }
    return entry->second;
  }

  VertexId transitVertex(Transit& transit) {
    if (transit.vertex != kNo<VertexId>) return transit.vertex;
    transit.vertex = world_.vertices.add(
        {.place = placeOf(transit.door), .standing = false, .detail = transit.label});
    pending_.emplace_back([this, &transit] {
      for (const Attempt& arrival : transit.arrivals) arrive(transit, arrival);
      for (const StraightPassage& passage : transit.passages) passThrough(transit, passage);
    });
    return transit.vertex;
  }

  void arrive(const Transit& transit, const Attempt& arrival) {
    const bool regains = arrival.action->move().role == Move::Role::RegainMobility;
    take(transit.vertex, arrival, regains ? &transits_.mobileAgain(transit, arrival) : nullptr);
  }

  void passThrough(const Transit& before, const StraightPassage& straight) {
    const Connection& passage = straight.doors;
    Transit& after = transits_.beyond(before, passage);
    if (after.leadsNowhere()) return;
    const StepId step = world_.steps.add({.room = idAt<RoomId>(passage.to.room),
                                          .from = data_.node(passage.from).id,
                                          .to = data_.node(passage.to).id,
                                          .name = "Pass Straight Through",
                                          .implicit = true});
    if (straight.strat != nullptr) {
      world_.steps[step].includes = {nameOf(data_, passage.to.room, *straight.strat)};
    }
    addEdge({before.vertex, transitVertex(after),
             canInteract(lowering_, passage.to.node, Site{passage.to.room}), step});
  }

  /// Adds the edges for one action. `out` is given where the strat's own exit does not decide it.
  void take(VertexId from, const Attempt& move, Transit* out = nullptr) {
    Action& action = *move.action;
    const Strat& strat = action.strat();
    RoomStates& states = rooms_[move.room].states();
    const Site site = states.site(move.state);
    if (out == nullptr && leaves(strat)) out = &transits_.leaving(move);
    if (out != nullptr && out->leadsNowhere() && !action.hasLastingEffect()) return;
    const RequirementId requirement =
        lowering_.all({move.crossing, rooms_.requirementOf(action, site)});
    if (requirement == kNever) return;
    const std::size_t stepsBefore = world_.steps.size();
    const StepId step = action.step(lowering_, move.room, world_);
    if (indexOf(step) == stepsBefore) estimates_.note(step, action.move(), action.variant());

    // The timer is 0 at every vertex but those that are meant to carry a shinecharge.
    const bool mayBeCharged = move.state.charged || usesTimer(requirement);
    const RequirementId discharged =
        mayBeCharged ? lowering_.all({requirement, lowering_.add(Cap{kChargeTimer, 0})})
                     : requirement;
    if (out != nullptr) {
      const Exit::Kind kind = out->departure.exit.kind;
      const bool carries = kind == Exit::Kind::Shinecharged || kind == Exit::Kind::Unknown;
      addEdge({from, transitVertex(*out), carries ? requirement : discharged, step});
      return;
    }
    RoomState next = action.after(states, move.state);
    addEdge({from, standingVertex(move.room, next), discharged, step});
    if (strat.endsCharged) {
      next.charged = true;
      addEdge({from, standingVertex(move.room, next),
               lowering_.all({requirement, lowering_.add(AtLeast{kChargeTimer, 1})}), step});
    }
  }

  bool usesTimer(RequirementId id) {
    // A requirement's parts come before it in the pool.
    while (usesTimer_.size() <= indexOf(id)) {
      const Requirement& next = world_.requirements[idAt<RequirementId>(usesTimer_.size())];
      const auto* spend = std::get_if<Spend>(&next);
      const auto* refill = std::get_if<Refill>(&next);
      usesTimer_.add((spend != nullptr && spend->resource == kChargeTimer) ||
                     (refill != nullptr && refill->resource == kChargeTimer) ||
                     std::holds_alternative<Unmodelled>(next) ||
                     std::ranges::any_of(childrenOf(next), [&](RequirementId part) -> bool {
                       return usesTimer_[part];
                     }));
    }
    return usesTimer_[id];
  }

  void addEdge(const Edge& edge) {
    if (edges_.size() == kMostEdges) {
      throw InputError(
          fmt::format("{}: the world has more than {} edges; rooms have too many obstacles",
                      world_.rooms[world_.roomOf(edge.from)].file, kMostEdges));
    }
    edges_.push_back(edge);
  }

  const Data& data_;
  World world_;
  Lowering lowering_;
  RoomDrafts rooms_;
  Transits transits_;
  Estimates estimates_;
  std::vector<std::map<RoomState, VertexId>> standing_;
  std::deque<std::function<void()>> pending_;
  IdVector<RequirementId, bool> usesTimer_;
  std::vector<Edge> edges_;
};

}  // namespace

LoweredWorld lowerWorld(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics,
                        unsigned jobs) {
  return WorldBuilder(data, skill, mechanics, jobs).build();
}

}  // namespace smtroid::metroid
