#include "region/metroid/lower/transits.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/read/passage_reader.h"

namespace smtroid::metroid {
namespace {

/// The ends need not be doors, since the story leads to the Ship.
bool canBeUsed(const Data& data, const Connection& connection) {
  const Node& far = data.node(connection.to);
  return data.node(connection.from).type != Node::Type::Entrance && far.type != Node::Type::Exit &&
         far.color != DoorColor::Wall;
}

bool isFreeAndPlain(const Strat& strat) {
  const auto* all = std::get_if<need::All>(&strat.need.value);
  return all != nullptr && all->parts.empty() && !strat.entrance && !strat.unknown &&
         strat.setsFlags.empty();
}

/// Adds the ways in which Samus goes from one door to the other with no movement, keeping how she
/// came in.
void addPassages(const Room& room, Connection doors, std::vector<StraightPassage>& passages) {
  const Node& in = room.nodes[doors.from.node];
  const Node& out = room.nodes[doors.to.node];
  if (&in == &out || !out.canLeave()) return;
  const bool carriesOver =
      applicable(out.physics, doors.from.node, Physics::Air) == Physics::PreviousRoom;
  if ((in.isToiletDoor() && out.isToiletDoor()) || (carriesOver && in.spawnAt == doors.to.node)) {
    passages.push_back({doors});
    return;
  }
  if (!carriesOver) return;
  for (const Strat& strat : room.strats) {
    if (strat.from == doors.from.node && strat.to == doors.to.node && isFreeAndPlain(strat)) {
      passages.push_back({doors, &strat});
    }
  }
}

std::string labelOf(const Departure& departure, const Strat& strat) {
  std::string label(nameOf(departure.exit.kind));
  Exit usual;
  usual.kind = departure.exit.kind;
  if (departure.exit != usual || departure.fromDoor) {
    label += " as in " + (strat.id ? fmt::format("strat {}", *strat.id) : strat.name);
  }
  if (departure.heated) label += ", heated";
  if (departure.physics != Physics::Air) label += fmt::format(", {}", nameOf(departure.physics));
  return label;
}

}  // namespace

std::vector<std::vector<bool>> Transits::waysIn(const Data& data) {
  std::vector<std::vector<bool>> ways;
  ways.reserve(data.rooms.size());
  for (const auto& room : data.rooms) ways.emplace_back(room->nodes.size());
  for (const Connection& connection : data.connections) {
    if (canBeUsed(data, connection)) ways[connection.to.room][connection.to.node] = true;
  }
  return ways;
}

Transits::Transits(Lowering& lowering, RoomDrafts& rooms)
    : lowering_(lowering), data_(lowering.data()), rooms_(rooms) {
  for (const auto& room : data_.rooms) {
    for (std::size_t node = 0; node < room->nodes.size(); ++node) doors_.add({});
  }
  for (const Connection& connection : data_.connections) {
    if (canBeUsed(data_, connection)) door(connection.from).leadsTo.push_back(connection.to);
  }
}

Transit& Transits::leaving(const Attempt& attempt) {
  const Strat& strat = attempt.action->strat();
  const RoomStates& states = rooms_[attempt.room].states();
  Departure departure{strat.exit ? *strat.exit : Exit{}, states.site(attempt.state).heated,
                      states.physics(attempt.state, strat.to)};
  Exit& exit = departure.exit;
  if (exit.heated != Choice::Any) departure.heated = exit.heated == Choice::Yes;
  exit.framesRemaining.reset();
  departure.fromDoor =
      exit.kind == Exit::Kind::Runway && departure.heated && strat.from == strat.to;
  departure.throughToilet = data_.node({attempt.room, strat.to}).isToiletDoor();
  return through({attempt.room, strat.to}, departure, [&] { return labelOf(departure, strat); });
}

Transit& Transits::beyond(const Transit& before, const Connection& passage) {
  Departure departure = before.departure;
  departure.throughToilet = departure.throughToilet || data_.node(passage.to).isToiletDoor();
  return through(passage.to, departure, [&] { return labelBeyond(before); });
}

Transit& Transits::mobileAgain(const Transit& before, const Attempt& attempt) {
  const Strat& strat = attempt.action->strat();
  Transit& added = transits_.emplace_back(
      Transit{{attempt.room, attempt.state.node},
              before.departure,
              fmt::format("{}, mobile again by {}", labelBeyond(before), strat.pointer)});
  added.departure.regainedMobility = true;
  RoomState state = rooms_[attempt.room].states().after(attempt.state, strat);
  state.node = attempt.state.node;
  matchEntrances(added, attempt.room, state);
  return added;
}

std::string Transits::labelBeyond(const Transit& before) const {
  return fmt::format("{}, from room {}", before.label, data_.rooms[before.door.room]->id);
}

Transit& Transits::through(NodeRef node, const Departure& departure,
                           const std::function<std::string()>& label) {
  std::vector<Transit*>& known = door(node).transits;
  for (Transit* candidate : known) {
    if (candidate->departure == departure) return *candidate;
  }
  Transit& added = transits_.emplace_back(Transit{node, departure, label()});
  known.push_back(&added);
  for (const NodeRef far : door(node).leadsTo) {
    const bool turned = std::ranges::count(data_.turned, Connection{node, far}) > 0;
    if (!turned || departure.exit.kind == Exit::Kind::Normally) arriveAt(added, far);
  }
  return added;
}

void Transits::matchEntrances(Transit& transit, std::size_t room, const RoomState& state) {
  const Site site = rooms_[room].states().site(state);
  for (Action& action : rooms_[room].entrancesAt(state.node)) {
    const RequirementId crossing =
        action.move().role == Move::Role::RegainMobility
            ? lowerImmobileEntry(lowering_, transit.departure, site)
            : lowerCrossing(
                  {lowering_, transit.departure, *action.strat().entrance, state.node, site});
    if (crossing != kNever) transit.arrivals.push_back({room, state, &action, crossing});
  }
}

void Transits::arriveAt(Transit& transit, NodeRef far) {
  matchEntrances(transit, far.room,
                 rooms_[far.room].states().entered(far.node, transit.departure.physics));
  if (transit.departure.exit.kind == Exit::Kind::Normally) return;
  const Room& room = *data_.rooms[far.room];
  for (std::size_t out = 0; out < room.nodes.size(); ++out) {
    addPassages(room, {far, {far.room, out}}, transit.passages);
  }
}

}  // namespace smtroid::metroid
