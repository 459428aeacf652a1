#include "region/metroid/map_editor.h"

#include <fmt/core.h>

#include <set>

#include "region/error.h"
#include "region/metroid/lower/layout.h"
#include "region/metroid/read/node_reader.h"

namespace smtroid::metroid {
namespace {

World outlineOf(const Data& data) {
  World world;
  const Layout layout(data, world);
  return world;
}

DoorColor parseColor(const Json& value) {
  NameIndex names("colour");
  for (std::size_t color = 0; color < kDoorColorNames.size(); ++color) {
    names.add(std::string(kDoorColorNames[color]), color);
  }
  return idAt<DoorColor>(names.at(asString(value)));
}

}  // namespace

MapEditor::MapEditor(Data& data) : data_(data), outline_(outlineOf(data)), names_(outline_) {}

NodeRef MapEditor::node(const Json& place) const {
  const auto address = place.is_string() ? parseAddress(asString(place)) : std::nullopt;
  if (!address) {
    const Place& found = outline_.places[names_.place(place)];
    return {indexOf(found.room), *data_.rooms[indexOf(found.room)]->nodeWithId(found.node)};
  }
  // An address may be both one door's own and another's twin; the door itself comes first.
  std::optional<NodeRef> twin;
  for (std::size_t room = 0; room < data_.rooms.size(); ++room) {
    for (std::size_t index = 0; index < data_.rooms[room]->nodes.size(); ++index) {
      const Node& candidate = data_.node({room, index});
      if (candidate.address == address) return {room, index};
      if (std::ranges::count(candidate.twinAddresses, *address) > 0) twin = {room, index};
    }
  }
  if (!twin) throw InputError(fmt::format("no door has the address {}", describe(place)));
  return *twin;
}

NodeRef MapEditor::door(const Json& place) const {
  const NodeRef found = node(place);
  if (!data_.node(found).canLeave() && !data_.node(found).canEnter()) {
    throw InputError(describe(place) + " is not a door");
  }
  return found;
}

void MapEditor::connect(const Json& connections) {
  std::vector<Connection> added;
  std::set<NodeRef> named;
  for (const Json& pair : asArray(connections)) {
    within(describe(pair), [&] {
      if (asArray(pair).size() != 2) throw InputError("a connection is a pair of doors");
      const std::size_t before = added.size();
      const NodeRef first = door(pair[0]);
      const NodeRef second = door(pair[1]);
      for (const Connection way : {Connection{first, second}, Connection{second, first}}) {
        if (!data_.node(way.from).canLeave() || !data_.node(way.to).canEnter()) continue;
        const auto earlier = std::ranges::find(added, way.from, &Connection::from);
        if (earlier != added.end() && earlier->to != way.to) {
          throw InputError("one of these doors already leads somewhere else");
        }
        added.push_back(way);
      }
      if (added.size() == before) throw InputError("neither of these can lead into the other");
      named.insert({first, second});
    });
  }
  std::erase_if(data_.connections, [&](const Connection& old) {
    return named.contains(old.from) || named.contains(old.to);
  });
  data_.connections.insert(data_.connections.end(), added.begin(), added.end());
  std::ranges::sort(data_.connections);
  data_.connections.erase(std::unique(data_.connections.begin(), data_.connections.end()),
                          data_.connections.end());
}

void MapEditor::colorDoors(const Json& doors) {
  for (const Json& entry : asArray(doors)) {
    within(describe(entry), [&] {
      const Json object = withKnownKeys(entry, {"at", "color", "bothSides"});
      if (!object.contains("at") || !object.contains("color")) {
        throw InputError(R"(a door needs "at" and "color")");
      }
      const NodeRef near = door(object["at"]);
      const DoorColor color = parseColor(object["color"]);
      setColor(near, color);
      if (!asBool(object.value("bothSides", Json(false)))) return;
      for (const Connection& connection : data_.connections) {
        if (connection.from != near) continue;
        setColor(connection.to, color);
        data_.pairedDoors.push_back(connection);
      }
    });
  }
}

void MapEditor::setColor(NodeRef door, DoorColor color) {
  Node& node = data_.edit(door.room).nodes[door.node];
  node.color = color;
  std::erase_if(node.locks, [](const Lock& lock) { return lock.type != "escapeFunnel"; });
}

}  // namespace smtroid::metroid
