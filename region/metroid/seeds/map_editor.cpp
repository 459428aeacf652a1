#include "region/metroid/seeds/map_editor.h"

#include <fmt/core.h>

#include "region/metroid/lower/layout.h"
#include "region/metroid/read/node_reader.h"
#include "region/metroid/seeds/places.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

World outlineOf(const Data& data) {
  World world;
  const Layout layout(data, world);
  return world;
}

/// Absent for gray, which the data writes as a lock.
std::optional<DoorColor> parseColor(const Json& value) {
  NameIndex names("colour");
  for (std::size_t color = 0; color < kDoorColorNames.size(); ++color) {
    names.add(std::string(kDoorColorNames[color]), color);
  }
  names.add("gray", kDoorColorNames.size());
  names.addAlias("grey", "gray", kDoorColorNames.size());
  const std::size_t color = names.at(asString(value));
  return color < kDoorColorNames.size() ? std::optional(idAt<DoorColor>(color)) : std::nullopt;
}

Json endsOf(const Json& entry) { return withKnownKeys(entry, {"from", "to", "turned"}); }

bool isTurned(const Json& entry) {
  return entry.is_object() && asBool(endsOf(entry).value("turned", Json(false)));
}

}  // namespace

std::optional<NodeRef> doorWithAddress(const Data& data, std::uint32_t address) {
  std::optional<NodeRef> found;
  for (std::size_t room = 0; room < data.rooms.size(); ++room) {
    for (std::size_t index = 0; index < data.rooms[room]->nodes.size(); ++index) {
      const NodeRef ref{room, index};
      const Node& node = data.node(ref);
      if (node.address != address && std::ranges::count(node.twinAddresses, address) == 0) continue;
      if (std::ranges::count(data.connections, ref, &Connection::to) > 0) return ref;
      if (!found || node.address == address) found = ref;
    }
  }
  return found;
}

MapEditor::MapEditor(Data& data, TwinDoors twins)
    : data_(data), twins_(std::move(twins)), outline_(outlineOf(data)), names_(outline_) {}

NodeRef MapEditor::node(const Json& place) const {
  const auto address = place.is_string() ? parseAddress(asString(place)) : std::nullopt;
  if (!address) return nodeAt(names_.place(place));
  const auto found = doorWithAddress(data_, *address);
  if (!found) throw InputError(fmt::format("no door has the address {}", describe(place)));
  return *found;
}

NodeRef MapEditor::location(const Json& place) const {
  return nodeAt(outline_.locations[names_.location(place)].place);
}

NodeRef MapEditor::nodeAt(PlaceId place) const {
  const Place& found = outline_.places[place];
  return {indexOf(found.room), *data_.rooms[indexOf(found.room)]->nodeWithId(found.node)};
}

NodeRef MapEditor::door(const Json& place) const {
  const NodeRef found = node(place);
  if (!data_.node(found).canLeave() && !data_.node(found).canEnter()) {
    throw InputError(describe(place) + " is not a door");
  }
  return found;
}

std::vector<Connection> MapEditor::waysOf(const Json& entry) const {
  std::vector<Connection> ways;
  if (entry.is_object()) {
    const Json ends = endsOf(entry);
    if (!ends.contains("from") || !ends.contains("to"))
      throw InputError(R"(a one-way connection needs "from" and "to")");
    ways = {{door(ends["from"]), door(ends["to"])}};
  } else {
    if (asArray(entry).size() != 2) throw InputError("a connection is a pair of doors");
    ways = {{door(entry[0]), door(entry[1])}, {door(entry[1]), door(entry[0])}};
  }
  std::erase_if(ways, [&](const Connection& way) {
    return !data_.node(way.from).canLeave() || !data_.node(way.to).canEnter();
  });
  if (ways.empty()) throw InputError("neither of these can lead into the other");
  return ways;
}

void MapEditor::followTwinExits(std::vector<Connection>& added,
                                std::vector<Connection>& turned) const {
  for (const Connection& twin : twins_.exits) {
    const auto leader = std::ranges::find(added, twin.to, &Connection::from);
    if (leader != added.end() && std::ranges::count(added, twin.from, &Connection::from) == 0) {
      const Connection way{twin.from, leader->to};
      if (std::ranges::count(turned, *leader) > 0) turned.push_back(way);
      added.push_back(way);
    }
  }
}

void MapEditor::connect(const Json& connections, Extent extent) {
  const bool wholeMap = extent == Extent::WholeMap;
  std::vector<Connection> added;
  std::vector<Connection> turned;
  std::set<NodeRef> named;
  readElements(connections, [&](const Json& entry) {
    for (const Connection& way : waysOf(entry)) {
      const auto earlier = std::ranges::find(added, way.from, &Connection::from);
      if (earlier != added.end() && earlier->to != way.to) {
        throw InputError("one of these doors already leads somewhere else");
      }
      added.push_back(way);
      if (isTurned(entry)) turned.push_back(way);
      if (entry.is_array()) named.insert({way.from, way.to});
    }
  });
  followTwinExits(added, turned);
  std::erase_if(data_.turned,
                [&](const Connection& old) { return std::ranges::count(added, old) > 0; });
  append(data_.turned, turned);
  const std::vector<Connection> original = data_.connections;
  std::erase_if(data_.connections, [&](const Connection& old) {
    return wholeMap || named.contains(old.from) || named.contains(old.to) ||
           std::ranges::count(added, old.from, &Connection::from) > 0;
  });
  append(data_.connections, added);
  sortUnique(data_.connections);
  if (wholeMap) wallOff(original);
}

void MapEditor::wallOff(const std::vector<Connection>& original) {
  std::set<NodeRef> unused;
  for (const Connection& old : original) unused.insert({old.from, old.to});
  for (const Connection& way : data_.connections) {
    unused.erase(way.from);
    unused.erase(way.to);
  }
  for (const NodeRef wall : unused) {
    if (data_.node(wall).type == Node::Type::Door) setColor(wall, DoorColor::Wall);
  }
}

std::set<NodeRef> MapEditor::lockedWith(NodeRef near, bool bothSides) const {
  const auto leader = std::ranges::find(twins_.locks, near, &Connection::from);
  if (leader != twins_.locks.end()) near = leader->to;
  std::set<NodeRef> doors = {near};
  for (const Connection& connection : data_.connections) {
    if (bothSides && connection.from == near) doors.insert(connection.to);
  }
  for (const Connection& twin : twins_.locks) {
    if (doors.contains(twin.to)) doors.insert(twin.from);
  }
  return doors;
}

void MapEditor::colorDoors(const Json& doors) {
  readElements(doors, [&](const Json& entry) {
    const Json object = withKnownKeys(entry, {"at", "color", "bothSides"});
    if (!object.contains("at") || !object.contains("color")) {
      throw InputError(R"(a door needs "at" and "color")");
    }
    const std::optional<DoorColor> color = parseColor(object["color"]);
    const std::set<NodeRef> covered =
        lockedWith(door(object["at"]), asBool(object.value("bothSides", Json(false))));
    for (const NodeRef one : covered) {
      setColor(one, color.value_or(DoorColor::Blue));
      if (!color) makeGray(one);
      if (one != *covered.begin()) data_.pairedDoors.push_back({*covered.begin(), one});
    }
  });
}

void MapEditor::setColor(NodeRef door, DoorColor color) {
  Node& node = data_.edit(door.room).nodes[door.node];
  node.color = color;
  std::erase_if(node.locks, [](const Lock& lock) { return lock.type != "escapeFunnel"; });
}

void MapEditor::makeGray(NodeRef door) {
  Lock lock;
  lock.name = placeName(data_, door) + " (gray)";
  lock.type = "permanent";
  data_.edit(door.room).nodes[door.node].locks.push_back(std::move(lock));
}

}  // namespace smtroid::metroid
