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
#include "region/support/lists.h"
#include "region/support/parallel.h"

namespace smtroid::metroid {
namespace {

/// Some hundred times what the whole game needs.
constexpr std::size_t kMostEdges = 10'000'000;

/// What an edge does to a shinecharge. The timer is 0 at every vertex but those that are meant to
/// carry one.
enum class Charge : std::uint8_t { Kept, Needed, Lost, LostIfGained };

/// Its requirement is the edge's own, and then one that is still in the draft of a room.
struct DraftEdge {
  Edge edge;
  std::size_t room;
  RequirementId drafted;
  Charge charge;
};

class WorldBuilder {
 public:
  WorldBuilder(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics,
               unsigned jobs)
      : data_(data),
        jobs_(jobs),
        lowering_(data, skill, mechanics, world_),
        rooms_(lowering_, jobs),
        transits_(lowering_, rooms_),
        estimates_(data.catalog),
        standing_(data.rooms.size()) {
    world_.steps.reserve(data.countStrats());
    edges_.reserve(3 * data.countStrats());
  }

  LoweredWorld build() && {
    rooms_.keepAheadOf([&] { explore(); });
    std::vector<Edge> edges;
    parallelFor(2, jobs_, [&](std::size_t task, unsigned /*worker*/) {
      if (task == 1) return describeSteps();
      edges.reserve(edges_.size());
      for (const DraftEdge& draft : edges_) edges.push_back(linked(draft));
    });
    world_.victory = lowering_.lower(lowering_.mechanics().goal, {});
    world_.setEdges(std::move(edges));
    return {std::move(world_), estimates_.caveats()};
  }

 private:
  /// Makes the vertices and edges that can be come to from a fresh room.
  void explore() {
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
  }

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
    addEdge({{before.vertex, transitVertex(after),
              canInteract(lowering_, passage.to.node, Site{passage.to.room}), step},
             passage.to.room,
             kFree,
             Charge::Kept});
  }

  /// Adds the edges for one action. `out` is given where the strat's own exit does not decide it.
  void take(VertexId from, const Attempt& move, Transit* out = nullptr) {
    Action& action = *move.action;
    const Strat& strat = action.strat();
    RoomStates& states = rooms_[move.room].states();
    const Site site = states.site(move.state);
    if (out == nullptr && leaves(strat)) out = &transits_.leaving(move);
    if (out != nullptr && out->leadsNowhere() && !action.hasLastingEffect()) return;
    const RequirementId drafted = rooms_.requirementOf(action, site);
    if (drafted == kNever) return;
    if (action.stepId == kNo<StepId>) {
      action.stepId = world_.steps.add({});
      taken_.emplace_back(move.room, &action);
    }
    const auto leadTo = [&](VertexId to, Charge charge) {
      addEdge({{from, to, move.crossing, action.stepId}, move.room, drafted, charge});
    };
    const Charge lost = move.state.charged ? Charge::Lost : Charge::LostIfGained;
    if (out != nullptr) {
      const Exit::Kind kind = out->departure.exit.kind;
      const bool carries = kind == Exit::Kind::Shinecharged || kind == Exit::Kind::Unknown;
      return leadTo(transitVertex(*out), carries ? Charge::Kept : lost);
    }
    RoomState next = action.after(states, move.state);
    leadTo(standingVertex(move.room, next), lost);
    next.charged = true;
    if (strat.endsCharged) leadTo(standingVertex(move.room, next), Charge::Needed);
  }

  void describeSteps() {
    for (const auto& [room, action] : taken_) {
      world_.steps[action->stepId] = stepOf(lowering_, room, action->move(), action->variant());
      estimates_.note(action->stepId, action->move(), action->variant());
    }
    for (const RoomId room : world_.rooms.ids()) {
      world_.rooms[room].strats =
          mapped(data_.rooms[indexOf(room)]->allStrats(),
                 [&](const Strat* strat) { return nameOf(data_, indexOf(room), *strat); });
    }
    rooms_.dropModels();
  }

  Edge linked(const DraftEdge& draft) {
    Edge edge = draft.edge;
    edge.requirement = lowering_.all({edge.requirement, rooms_.copyOf(draft.drafted, draft.room)});
    if (draft.charge == Charge::Needed) {
      edge.requirement = lowering_.all({edge.requirement, lowering_.add(AtLeast{kChargeTimer, 1})});
    } else if (draft.charge == Charge::Lost ||
               (draft.charge == Charge::LostIfGained && usesTimer(edge.requirement))) {
      edge.requirement = lowering_.all({edge.requirement, lowering_.add(Cap{kChargeTimer, 0})});
    }
    return edge;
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

  void addEdge(const DraftEdge& draft) {
    if (edges_.size() == kMostEdges) {
      throw InputError(
          fmt::format("{}: the world has more than {} edges; rooms have too many obstacles",
                      world_.rooms[world_.roomOf(draft.edge.from)].file, kMostEdges));
    }
    edges_.push_back(draft);
  }

  const Data& data_;
  unsigned jobs_;
  World world_;
  Lowering lowering_;
  RoomDrafts rooms_;
  Transits transits_;
  Estimates estimates_;
  std::vector<std::map<RoomState, VertexId>> standing_;
  std::deque<std::function<void()>> pending_;
  IdVector<RequirementId, bool> usesTimer_;
  std::vector<DraftEdge> edges_;
  /// The actions that have a step, each with its room.
  std::vector<std::pair<std::size_t, const Action*>> taken_;
};

}  // namespace

LoweredWorld lowerWorld(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics,
                        unsigned jobs) {
  return WorldBuilder(data, skill, mechanics, jobs).build();
}

}  // namespace smtroid::metroid
