#include "region/metroid/lower/lower_world.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <map>

#include "region/error.h"
#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/room_model.h"
#include "region/metroid/read/passage_reader.h"

namespace smtroid::metroid {
namespace {

/// Some hundred times what the whole game needs.
constexpr std::size_t kMostEdges = 10'000'000;

/// The Toilet is the only room whose doors have this subtype.
bool isToiletDoor(const Node& node) { return node.subType == "vertical"; }

bool hasNoPhysicsOfItsOwn(const Node& node) {
  return std::ranges::count(node.physics, Physics::PreviousRoom, &ByEntrance<Physics>::value) > 0;
}

/// Whether Samus goes from one door to the other with no movement, keeping how she came in.
bool passesStraightThrough(const Room& room, std::size_t in, std::size_t out) {
  if (in == out || !room.nodes[out].canLeave()) return false;
  if (isToiletDoor(room.nodes[in]) && isToiletDoor(room.nodes[out])) return true;
  return hasNoPhysicsOfItsOwn(room.nodes[out]) &&
         (room.nodes[in].spawnAt == out ||
          std::ranges::any_of(room.strats, [&](const Strat& strat) {
            const auto* parts = std::get_if<need::All>(&strat.need.value);
            return strat.from == in && strat.to == out && !strat.entrance && !strat.unknown &&
                   parts != nullptr && parts->parts.empty();
          }));
}

class WorldBuilder {
 public:
  WorldBuilder(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics)
      : data_(data), lowering_(data, skill, mechanics, world_), doors_(world_.places.size()) {
    std::vector<std::vector<bool>> arrivals;
    for (const auto& room : data.rooms) arrivals.emplace_back(room->nodes.size(), false);
    for (const Connection& connection : data.connections) {
      if (data.node(connection.to).color == DoorColor::Wall) continue;
      arrivals[connection.to.room][connection.to.node] = true;
      doors_[placeOf(connection.from)].leadsTo.push_back(connection.to);
    }
    for (std::size_t room = 0; room < data.rooms.size(); ++room) {
      rooms_.emplace_back(lowering_, room, arrivals[room]);
    }
    standing_.resize(data.rooms.size());
  }

  World build() && {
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
    return std::move(world_);
  }

 private:
  struct Arrival {
    std::size_t room;
    RoomState state;
    Action* action;
    RequirementId crossing;
  };
  /// Going through a door in one particular way.
  struct Transit {
    NodeRef door;
    Departure departure;
    /// The first strat to leave this way, which names the vertex.
    std::string label;
    std::vector<Arrival> arrivals{};
    /// The entrance and the exit of a room that it passes straight through.
    std::vector<Connection> passages{};
    VertexId vertex = kNo<VertexId>;
  };
  struct Door {
    std::vector<NodeRef> leadsTo;
    std::vector<Transit*> transits;
  };

  PlaceId placeOf(NodeRef node) const { return lowering_.layout()[node].place; }

  VertexId standingVertex(std::size_t room, const RoomState& state) {
    const auto [entry, isNew] = standing_[room].emplace(state, kNo<VertexId>);
    if (isNew) {
      const VertexId vertex = world_.vertices.add({placeOf({room, state.node}), state.obstacles,
                                                   true, rooms_[room].states().describe(state)});
      entry->second = vertex;
      pending_.emplace_back([=, this] {
        for (Action& action : rooms_[room].actionsAt(state.node)) {
          if (action.strat().startsCharged == state.charged)
            take(vertex, {room, state, &action, kFree});
        }
      });
    }
    return entry->second;
  }

  Transit& transit(NodeRef door, const Departure& departure,
                   const std::function<std::string()>& label) {
    std::vector<Transit*>& known = doors_[placeOf(door)].transits;
    for (Transit* candidate : known) {
      if (candidate->departure == departure) return *candidate;
    }
    Transit& added = transits_.emplace_back(Transit{door, departure, label()});
    known.push_back(&added);
    for (const NodeRef far : doors_[placeOf(door)].leadsTo) findArrivals(added, far);
    return added;
  }

  void findArrivals(Transit& transit, NodeRef far) {
    RoomModel& room = rooms_[far.room];
    const RoomState state = room.states().entered(far.node, transit.departure.physics);
    const Site site = room.states().site(state);
    for (Action& action : room.entrancesAt(far.node)) {
      const RequirementId crossing =
          lowerCrossing({lowering_, transit.departure, *action.strat().entrance, far.node, site});
      if (crossing != kNever) transit.arrivals.push_back({far.room, state, &action, crossing});
    }
    if (transit.departure.exit.kind == Exit::Kind::Normally) return;
    for (std::size_t out = 0; out < data_.rooms[far.room]->nodes.size(); ++out) {
      if (passesStraightThrough(*data_.rooms[far.room], far.node, out)) {
        transit.passages.push_back({far, {far.room, out}});
      }
    }
  }

  VertexId transitVertex(Transit& transit) {
    if (transit.vertex != kNo<VertexId>) return transit.vertex;
    transit.vertex = world_.vertices.add({placeOf(transit.door), 0, false, transit.label});
    pending_.emplace_back([this, &transit] {
      for (const Arrival& arrival : transit.arrivals) take(transit.vertex, arrival);
      for (const Connection& passage : transit.passages) passThrough(transit, passage);
    });
    return transit.vertex;
  }

  void passThrough(const Transit& before, const Connection& passage) {
    Departure departure = before.departure;
    departure.throughToilet = departure.throughToilet || isToiletDoor(data_.node(passage.to));
    Transit& after = transit(passage.to, departure, [&] {
      return fmt::format("{}, from room {}", before.label, data_.rooms[before.door.room]->id);
    });
    if (after.arrivals.empty() && after.passages.empty()) return;
    const StepId step =
        world_.steps.add({idAt<RoomId>(passage.to.room), data_.node(passage.from).id,
                          data_.node(passage.to).id, "Pass Straight Through", true});
    addEdge({before.vertex, transitVertex(after),
             canInteract(lowering_, passage.to.node, Site{passage.to.room}), step});
  }

  Transit& transitOf(const Arrival& move, const Site& site) {
    const Strat& strat = move.action->strat();
    Departure departure{strat.exit ? *strat.exit : Exit{}, site.heated,
                        rooms_[move.room].states().physics(move.state, strat.to)};
    if (departure.exit.heated != Choice::Any)
      departure.heated = departure.exit.heated == Choice::Yes;
    departure.exit.framesRemaining.reset();
    departure.fromDoor =
        departure.exit.kind == Exit::Kind::Runway && departure.heated && strat.from == strat.to;
    departure.throughToilet = isToiletDoor(data_.node({move.room, strat.to}));
    return transit({move.room, strat.to}, departure, [&] {
      Exit usual;
      usual.kind = departure.exit.kind;
      const bool plain = departure.exit == usual && !departure.fromDoor;
      return fmt::format(
          "{}{}{}{}", nameOf(departure.exit.kind),
          plain ? "" : " as in " + (strat.id ? fmt::format("strat {}", *strat.id) : strat.name),
          departure.heated ? ", heated" : "",
          departure.physics == Physics::Air ? "" : fmt::format(", {}", nameOf(departure.physics)));
    });
  }

  /// Adds the edges for one action, taken from a vertex in the given state of its room.
  void take(VertexId from, const Arrival& move) {
    Action& action = *move.action;
    const Strat& strat = action.strat();
    const RoomStates& states = rooms_[move.room].states();
    const Site site = states.site(move.state);
    Transit* out = leaves(strat) ? &transitOf(move, site) : nullptr;
    if (out != nullptr && out->arrivals.empty() && out->passages.empty() &&
        !action.hasLastingEffect()) {
      return;
    }
    const RequirementId requirement =
        lowering_.all({move.crossing, action.requirement(lowering_, site)});
    if (requirement == kNever) return;
    const StepId step = action.step(lowering_, move.room, world_);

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
    RoomState next = states.after(move.state, strat, action.variant().resetsRoom);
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
  IdVector<PlaceId, Door> doors_;
  std::deque<RoomModel> rooms_;
  std::vector<std::map<RoomState, VertexId>> standing_;
  std::deque<Transit> transits_;
  std::deque<std::function<void()>> pending_;
  IdVector<RequirementId, bool> usesTimer_;
  std::vector<Edge> edges_;
};

}  // namespace

World lowerWorld(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics) {
  return WorldBuilder(data, skill, mechanics).build();
}

}  // namespace smtroid::metroid
