#include "src/formats/html/map_json.h"

#include <array>
#include <set>

#include "region/model/atlas.h"
#include "region/model/world.h"
#include "region/support/lists.h"
#include "src/formats/json/result_json.h"

namespace smtroid::report {
namespace {

Json tilesToJson(const std::vector<Atlas::Tile>& tiles) {
  return mapped(tiles, [](const Atlas::Tile& tile) { return std::array{tile.x, tile.y}; });
}

/// Empty if the map has no such thing.
template <class Value>
const Value& lookUp(const std::map<int, Value>& byId, int id) {
  static const Value none;
  const auto found = byId.find(id);
  return found == byId.end() ? none : found->second;
}

Json linksOf(const World& world) {
  std::set<std::array<int, 4>> links;
  for (const Edge& edge : world.edges()) {
    const Place& from = world.places[world.vertices[edge.from].place];
    const Place& to = world.places[world.vertices[edge.to].place];
    if (from.room == to.room) continue;
    const smtroid::Step& step = world.steps[edge.step];
    // The way back to the start leads from every place, and would cover the map.
    if (world.plainRooms && step.implicit) continue;
    // A step that comes in by a door may end anywhere in the room.
    links.insert({world.rooms[from.room].id, from.node, world.rooms[to.room].id,
                  step.room == to.room ? step.from : to.node});
  }
  return links;
}

}  // namespace

std::string mapToJson(const World& world, const Atlas* atlas) {
  const Atlas blank;
  const auto shapeOf = [&](const Room& room) -> const Atlas::Room& {
    return lookUp((atlas != nullptr ? *atlas : blank).rooms, room.id);
  };
  Json rooms = Json::array();
  for (const Room& room : world.rooms) {
    rooms.push_back({{"id", room.id},
                     {"name", room.name},
                     {"area", room.area},
                     {"tiles", tilesToJson(shapeOf(room).tiles)},
                     {"stratPages", shapeOf(room).stratPages},
                     {"nodes", Json::array()}});
  }
  for (const Place& place : world.places) {
    const Atlas::Node& node = lookUp(shapeOf(world.rooms[place.room]).nodes, place.node);
    rooms[indexOf(place.room)]["nodes"].push_back(
        {{"id", place.node},
         {"tiles", tilesToJson(node.tiles)},
         {"facing", std::string(node.facing)},
         {"location", place.location != kNo<LocationId>}});
  }
  return toLine({{"rooms", std::move(rooms)}, {"links", linksOf(world)}});
}

}  // namespace smtroid::report
