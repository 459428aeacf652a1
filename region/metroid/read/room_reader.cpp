#include "region/metroid/read/room_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/read/node_reader.h"
#include "region/metroid/read/strat_reader.h"

namespace smtroid::metroid {
namespace {

class RoomReader {
 public:
  RoomReader(const Catalog& catalog, Unknowns& unknowns, const JsonCursor& at, std::string pointer)
      : unknowns_(unknowns),
        at_(at),
        pointer_(std::move(pointer)),
        needs_(catalog, unknowns, &room_) {}

  Room read(const std::string& file) && {
    room_.file = file;
    readHeader();
    declareNodes();
    readObstacles();
    readNotables();
    tolerate([&] { readEnvironments(); });
    const std::vector<JsonCursor> nodes = at_["nodes"].elements();
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      tolerate([&] {
        defineNode(needs_, nodes[node], fmt::format("{}/nodes/{}", pointer_, node), node);
      });
    }
    for (const JsonCursor& group : at_.list("enemies")) tolerate([&] { readEnemies(group); });
    room_.strats = readStrats(needs_, at_, "strats", pointer_, std::nullopt);
    readLinks();
    return std::move(room_);
  }

 private:
  template <class Read>
  void tolerate(Read read) {
    if (!unknowns_.tolerate(read)) room_.unknown = true;
  }

  void expectKeys(const JsonCursor& object, std::initializer_list<std::string_view> keys) {
    if (!unknowns_.onlyKeys(object, keys)) room_.unknown = true;
  }

  void readHeader() {
    expectKeys(
        at_, {"id", "name", "area", "subarea", "subsubarea", "playable", "roomAddress",
              "roomEnvironments", "mapTileMask", "nodes", "links", "obstacles", "enemies", "strats",
              "notables", "reusableRoomwideNotable", "nextStratId", "nextNotableId"});
    room_.id = at_["id"].integer();
    room_.name = at_["name"].text();
    if (const auto area = at_.find("area")) room_.area = area->text();
    if (const auto subarea = at_.find("subarea")) room_.subarea = subarea->text();
    room_.address = readAddress(at_, "roomAddress");
    room_.tiles = readTileMask(at_);
  }

  void declareNodes() {
    constexpr std::size_t kMostNodes = 1000;
    for (const JsonCursor& at : at_["nodes"].elements()) {
      if (room_.nodes.size() == kMostNodes)
        at.fail(fmt::format("a room may have at most {} nodes", kMostNodes));
      Node node = declareNode(unknowns_, at);
      if (room_.nodeWithId(node.id)) {
        tolerate([&] {
          failAt(at, Fault::Kind::Duplicate, fmt::format("two nodes have the id {}", node.id));
        });
      }
      room_.nodes.push_back(std::move(node));
    }
  }

  void readObstacles() {
    for (const JsonCursor& obstacle : at_.list("obstacles")) {
      expectKeys(obstacle, {"id", "name", "obstacleType"});
      if (room_.obstacles.size() == kMaxObstacles) {
        obstacle.fail(fmt::format("a room may have at most {} obstacles", kMaxObstacles));
      }
      room_.obstacles.push_back(obstacle["id"].text());
    }
  }

  void readNotables() {
    for (const std::string_view key : {"notables", "reusableRoomwideNotable"}) {
      for (const JsonCursor& notable : at_.list(key)) {
        expectKeys(notable, {"id", "name", "wallJumpAvoid"});
        const auto id = notable.find("id");
        room_.notables.push_back(
            {notable["name"].text(), id ? std::optional(id->integer()) : std::nullopt});
      }
    }
  }

  void readEnvironments() {
    for (const JsonCursor& environment : at_.list("roomEnvironments")) {
      expectKeys(environment, {"heated", "entranceNodes"});
      room_.heated.push_back(
          {environment["heated"].boolean(), needs_.nodes(environment, "entranceNodes")});
    }
  }

  void readEnemies(const JsonCursor& at) {
    expectKeys(at, {"id", "groupName", "enemyName", "quantity", "homeNodes", "betweenNodes",
                    "spawn", "stopSpawn", "dropRequires", "farmCycles"});
    EnemyGroup group;
    group.enemy = needs_.enemy(at["enemyName"]);
    group.name = at.find("groupName").value_or(at["enemyName"]).text();
    if (const auto quantity = at.find("quantity"))
      group.quantity = std::max(0, quantity->integer());
    group.between = at.list("homeNodes").empty();
    group.nodes = needs_.nodes(at, group.between ? "betweenNodes" : "homeNodes");
    if (group.between && group.nodes.size() != 2 && !at.list("farmCycles").empty()) {
      at.fail("an enemy that can be farmed needs homeNodes, or two betweenNodes");
    }
    need::All present{{needs_.read(at, "spawn")}};
    if (const auto stop = at.find("stopSpawn")) {
      present.parts.push_back({need::Not{{needs_.read(*stop)}}});
    }
    group.present = {std::move(present)};
    group.dropRequires = needs_.read(at, "dropRequires");
    for (const JsonCursor& cycle : at.list("farmCycles")) {
      expectKeys(cycle, {"name", "cycleFrames", "requires"});
      group.farmCycles.push_back({cycle["name"].text(),
                                  fmt::format("{}/enemies/{}/farmCycles/{}", pointer_,
                                              room_.enemies.size(), group.farmCycles.size()),
                                  needs_.number(cycle["cycleFrames"]),
                                  needs_.read(cycle, "requires")});
    }
    room_.enemies.push_back(std::move(group));
  }

  void readLinks() {
    std::size_t linkIndex = 0;
    for (const JsonCursor& link : at_.list("links")) {
      expectKeys(link, {"from", "to"});
      std::size_t toIndex = 0;
      for (const JsonCursor& to : link.list("to")) {
        expectKeys(to, {"id", "strats"});
        const std::string pointer =
            fmt::format("{}/links/{}/to/{}", pointer_, linkIndex, toIndex++);
        tolerate([&] {
          room_.links.emplace_back(needs_.node(link["from"]), needs_.node(to["id"]));
          for (Strat& strat : readStrats(needs_, to, "strats", pointer, room_.links.back())) {
            room_.strats.push_back(std::move(strat));
          }
        });
      }
      ++linkIndex;
    }
  }

  Unknowns& unknowns_;
  JsonCursor at_;
  std::string pointer_;
  Room room_;
  NeedReader needs_;
};

}  // namespace

std::vector<RoomInFile> roomsIn(const JsonDocument& file) {
  const JsonCursor root = file.root();
  if (!root.isArray() && !root.find("rooms")) return {{root, ""}};
  std::vector<RoomInFile> rooms;
  for (const JsonCursor& room : root.isArray() ? root.elements() : root.list("rooms")) {
    rooms.push_back({room, fmt::format("{}/{}", root.isArray() ? "" : "/rooms", rooms.size())});
  }
  return rooms;
}

std::vector<Room> readRooms(const JsonDocument& file, const Catalog& catalog, Unknowns& unknowns) {
  const JsonCursor root = file.root();
  std::vector<Room> rooms;
  if (root.isObject() && root.find("rooms")) unknowns.onlyKeys(root, {"rooms"});
  for (const RoomInFile& room : roomsIn(file)) {
    unknowns.tolerate([&] {
      rooms.push_back(RoomReader(catalog, unknowns, room.at, room.pointer).read(file.name()));
    });
  }
  return rooms;
}

}  // namespace smtroid::metroid
