#include "region/metroid/read/room_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/read/node_reader.h"
#include "region/metroid/read/strat_reader.h"

namespace smtroid::metroid {
namespace {

/// Leaves no way for a route to come to the node, go from it or use it.
void distrust(Room& room, std::size_t index) {
  Node& node = room.nodes[index];
  node.unknown = true;
  node.interaction = {need::Unknown{}};
  node.implicit = Node::Implicit::none();
  for (Lock& lock : node.locks) {
    for (Strat& strat : lock.unlockStrats) strat.unknown = true;
  }
  node.views.clear();
  for (Strat& strat : room.strats) {
    if (strat.from == index || strat.to == index) strat.unknown = true;
  }
  for (EnemyGroup& group : room.enemies) {
    if (!group.between) std::erase(group.nodes, index);
  }
}

class RoomReader {
 public:
  RoomReader(const Catalog& catalog, Unknowns& unknowns, const JsonCursor& at, std::string pointer)
      : unknowns_(unknowns),
        at_(at),
        pointer_(std::move(pointer)),
        needs_(catalog, unknowns, &room_) {}

  Room read(const std::string& file) && {
    const std::size_t unknownBefore = unknowns_.count();
    room_.file = file;
    room_.id = at_["id"].integer();
    room_.name = fmt::format("Room {}", room_.id);
    for (const auto readPart :
         {&RoomReader::readHeader, &RoomReader::declareNodes, &RoomReader::readObstacles,
          &RoomReader::readNotables, &RoomReader::readEnvironments}) {
      if (!unknowns_.tolerate([&] { (this->*readPart)(); }))
        room_.unreadable = room_.unknown = true;
    }
    defineNodes();
    orLeaveOut([&] { readEnemies(); });
    orLeaveOut([&] {
      std::vector<Strat> strats = readStrats(needs_, at_, "strats", pointer_, std::nullopt);
      room_.strats.insert(room_.strats.end(), std::make_move_iterator(strats.begin()),
                          std::make_move_iterator(strats.end()));
    });
    orLeaveOut([&] { readLinks(); });
    for (std::size_t node = 0; node < room_.nodes.size(); ++node) {
      if (room_.unreadable || nodes_[node].faulty) distrust(room_, node);
    }
    room_.hasWarnings = unknowns_.count() != unknownBefore;
    return std::move(room_);
  }

 private:
  struct NodeSource {
    JsonCursor at;
    std::string pointer;
    bool faulty;
  };

  /// For a part that only adds ways, so that routes can do without it.
  template <class Read>
  void orLeaveOut(Read read) {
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
    room_.name = at_["name"].text();
    if (const auto area = at_.find("area")) room_.area = area->text();
    if (const auto subarea = at_.find("subarea")) room_.subarea = subarea->text();
    room_.address = readAddress(at_, "roomAddress");
    room_.tiles = readTileMask(at_);
  }

  void declareNodes() {
    constexpr std::size_t kMostNodes = 1000;
    const JsonCursor::Elements nodes = at_["nodes"].elements();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
      if (index == kMostNodes) {
        failPastLimit(nodes[index], fmt::format("a room may have at most {} nodes", kMostNodes));
      }
      orLeaveOut([&] { addNode(nodes[index], fmt::format("{}/nodes/{}", pointer_, index)); });
    }
  }

  void addNode(const JsonCursor& at, std::string pointer) {
    Node node;
    node.id = at["id"].integer();
    const std::optional<std::size_t> namesake = room_.nodeWithId(node.id);
    const bool sound = unknowns_.tolerate([&] {
      declareNode(unknowns_, at, node);
      if (namesake) {
        failAt(at, Fault::Kind::Duplicate, fmt::format("two nodes have the id {}", node.id));
      }
    });
    if (namesake) nodes_[*namesake].faulty = true;
    room_.nodes.push_back(std::move(node));
    nodes_.push_back({.at = at, .pointer = std::move(pointer), .faulty = !sound});
  }

  void defineNodes() {
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      NodeSource& source = nodes_[node];
      if (!unknowns_.tolerate([&] { defineNode(needs_, source.at, source.pointer, node); })) {
        source.faulty = true;
      }
    }
  }

  void readObstacles() {
    for (const JsonCursor& obstacle : at_.list("obstacles")) {
      expectKeys(obstacle, {"id", "name", "obstacleType"});
      if (room_.obstacles.size() == kMaxObstacles) {
        failPastLimit(obstacle, fmt::format("a room may have at most {} obstacles", kMaxObstacles));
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

  void readEnemies() {
    const JsonCursor::Elements groups = at_.list("enemies");
    for (std::size_t index = 0; index < groups.size(); ++index) {
      const JsonCursor& at = groups[index];
      std::optional<EnemyId> enemy;
      const bool sound = unknowns_.tolerate([&] {
        enemy = needs_.enemy(at["enemyName"]);
        room_.enemies.push_back(
            readEnemyGroup(at, *enemy, fmt::format("{}/enemies/{}", pointer_, index)));
      });
      if (sound) continue;
      if (!at.isObject() || at.find("farmCycles")) room_.unknown = true;
      if (!enemy) continue;
      EnemyGroup& unread = room_.enemies.emplace_back();
      unread.enemy = *enemy;
      unread.dropRequires = {need::Unknown{}};
    }
  }

  EnemyGroup readEnemyGroup(const JsonCursor& at, EnemyId enemy, const std::string& pointer) {
    expectKeys(at, {"id", "groupName", "enemyName", "quantity", "homeNodes", "betweenNodes",
                    "spawn", "stopSpawn", "dropRequires", "farmCycles"});
    EnemyGroup group;
    group.enemy = enemy;
    group.name = at.find("groupName").value_or(at["enemyName"]).text();
    if (const auto quantity = at.find("quantity")) group.quantity = readCount(*quantity);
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
      group.farmCycles.push_back(
          {cycle["name"].text(), fmt::format("{}/farmCycles/{}", pointer, group.farmCycles.size()),
           needs_.number(cycle["cycleFrames"]), needs_.read(cycle, "requires")});
    }
    return group;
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
        orLeaveOut([&] {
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
  /// One for each of the room's nodes.
  std::vector<NodeSource> nodes_;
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

Room readRoom(const JsonDocument& file, const RoomInFile& room, const Catalog& catalog,
              Unknowns& unknowns) {
  return RoomReader(catalog, unknowns, room.at, room.pointer).read(file.name());
}

}  // namespace smtroid::metroid
