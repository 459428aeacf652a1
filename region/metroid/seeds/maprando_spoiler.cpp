// Map Rando's spoiler log and map, as a seed in our own format.
#include <climits>
#include <set>

#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/map_editor.h"
#include "region/metroid/seeds/maprando.h"
#include "region/metroid/seeds/places.h"

namespace smtroid::metroid {
namespace {

constexpr int kToilet = 321;

NodeRef nodeOf(const Json& location, const Data& data) {
  return requireNode(data, asInt(member(location, "room_id"), 0, INT_MAX),
                     asInt(member(location, "node_id"), 0, INT_MAX));
}

/// Old logs have names only.
std::string placeOf(const Json& location, const Data& data) {
  if (asObject(location).contains("room_id")) return placeName(data, nodeOf(location, data));
  return asString(member(location, "room")) + "/" + asString(member(location, "node"));
}

void forEachEntry(const Json& object, const std::string& key,
                  const std::function<void(const Json&)>& read) {
  readKey(asObject(object), key, [&](const Json& list) {
    for (std::size_t index = 0; index < asArray(list).size(); ++index) {
      within(fmt::format("entry {}", index + 1), [&] { read(list[index]); });
    }
  });
}

/// Pairs where a passage goes both ways.
Json connectionsOf(const std::set<Connection>& ways, const Data& data) {
  Json connections = Json::array();
  for (const Connection& way : ways) {
    const std::string from = placeName(data, way.from);
    const std::string to = placeName(data, way.to);
    if (!ways.contains({way.to, way.from})) {
      connections.push_back({{"from", from}, {"to", to}});
    } else if (way.from <= way.to) {
      connections.push_back(Json::array({from, to}));
    }
  }
  return connections;
}

std::set<Connection> readLinks(const Json& gameData, const Data& data) {
  std::set<Connection> ways;
  std::set<NodeRef> intoToilet;
  const auto isToilet = [&](NodeRef node) { return data.rooms[node.room]->id == kToilet; };
  forEachEntry(gameData, "links", [&](const Json& link) {
    if (asObject(link).value("strat_name", Json()) != "Base (Cross Room)") return;
    const Json& vertices = asArray(member(gameData, "vertices"));
    const auto end = [&](const std::string& key) {
      const int index = within(
          key, [&] { return asInt(member(link, key), 0, static_cast<int>(vertices.size()) - 1); });
      return nodeOf(vertices[static_cast<std::size_t>(index)], data);
    };
    const Connection way{end("from_vertex_id"), end("to_vertex_id")};
    ways.insert(way);
    if (isToilet(way.to)) intoToilet.insert(way.from);
  });
  // Map Rando adds links that jump over the Toilet; here the room is passed through.
  std::erase_if(ways, [&](const Connection& way) {
    return intoToilet.contains(way.from) && !isToilet(way.to);
  });
  return ways;
}

void readItems(const Json& spoiler, const Data& data, Json& seed) {
  Json& placement = seed["placement"] = Json::object();
  forEachEntry(spoiler, "all_items", [&](const Json& entry) {
    const std::string place = placeOf(member(entry, "location"), data);
    if (placement.contains(place)) throw InputError(quote(place) + " is given twice");
    placement[place] = asString(member(entry, "item"));
  });
  if (placement.empty()) throw InputError("all_items is empty, as after the start Escape");
  // These items show an option even when the settings are not at hand.
  for (const Json& item : Json(placement)) {
    if (item == "WallJump") seed["options"]["collectibleWallJump"] = true;
    if (item == "BlueBooster" || item == "SparkBooster")
      seed["options"]["splitSpeedBooster"] = true;
  }
  seed["wholePlacement"] = true;
}

void readLocks(const Json& spoiler, const Data& data, Json& seed) {
  Json& doors = seed["doors"] = Json::array();
  forEachEntry(spoiler, "summary", [&](const Json& step) {
    forEachEntry(step, "doors", [&](const Json& door) {
      doors.push_back({{"at", placeOf(member(door, "location"), data)},
                       {"color", asString(member(door, "door_type"))},
                       {"bothSides", true}});
    });
  });
  addCaveat(seed,
            "a spoiler omits any lock that Map Rando's logic never opens, so a yes that goes "
            "beyond that logic may meet one",
            Caveat::Doubts::Yes);
}

/// `end` is [exit, entrance]: the addresses of the door, and of the one that led to it originally.
NodeRef doorOf(const Json& end, const Data& data) {
  if (asArray(end).size() != 2) throw InputError("a door is [exit, entrance]");
  const bool sandEntrance = end[0].is_null();
  const int address = asInt(end[sandEntrance ? 1 : 0], 0, INT_MAX);
  const auto door = doorWithAddress(data, static_cast<std::uint32_t>(address));
  if (!door) throw InputError(fmt::format("no door has the address {0} (0x{0:X})", address));
  if (!sandEntrance) return *door;
  const auto original = std::ranges::find(data.connections, *door, &Connection::from);
  if (original == data.connections.end()) {
    throw InputError(quote(placeName(data, *door)) + " leads nowhere in the data");
  }
  return original->to;
}

}  // namespace

bool isMapRandoSpoiler(const Json& value) { return value.contains("all_items"); }

Json readMapRandoSpoiler(const Json& spoiler, const Data& data) {
  Json seed = {{"rules", "maprando"}};
  readKey(spoiler, "start_location",
          [&](const Json& start) { seed["start"] = placeOf(start, data); });
  readKey(spoiler, "objectives", [&](const Json& flags) { seed["objectives"] = asStrings(flags); });
  readItems(spoiler, data, seed);
  readPackSizes(spoiler, seed);
  readLocks(spoiler, data, seed);
  readKey(spoiler, "game_data", [&](const Json& gameData) {
    const std::set<Connection> ways = readLinks(gameData, data);
    if (ways.empty()) return;
    seed["connections"] = connectionsOf(ways, data);
    seed["wholeMap"] = true;
  });
  return seed;
}

bool isMapRandoMap(const Json& value) {
  if (!value.contains("doors") || !value["doors"].is_array()) return false;
  return value.contains("rooms") || (!value["doors"].empty() && value["doors"][0].is_array());
}

Json readMapRandoMap(const Json& map, const Data& data) {
  if (!isMapRandoMap(map)) throw InputError(R"(this is not a Map Rando map, with its "doors")");
  std::set<Connection> ways;
  forEachEntry(map, "doors", [&](const Json& entry) {
    if (asArray(entry).size() != 3) throw InputError("expected [door, door, two_way]");
    const Connection way{doorOf(entry[0], data), doorOf(entry[1], data)};
    ways.insert(way);
    if (asBool(entry[2])) ways.insert({way.to, way.from});
  });
  return connectionsOf(ways, data);
}

}  // namespace smtroid::metroid
