// A whole data set, read and cross-checked.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "region/metroid/model/catalog.h"
#include "region/metroid/model/room.h"

namespace smtroid::metroid {

/// Indices into Data::rooms and Room::nodes.
struct NodeRef {
  std::size_t room = 0;
  std::size_t node = 0;
  auto operator<=>(const NodeRef&) const = default;
};

/// One direction of a connection.
struct Connection {
  NodeRef from;
  NodeRef to;
  auto operator<=>(const Connection&) const = default;
};

/// Cheap to copy: rules and seeds change a copy, and share the rooms that they leave alone.
struct Data {
  Catalog catalog;
  /// In order of id.
  std::vector<std::shared_ptr<const Room>> rooms;
  std::vector<Connection> connections;
  /// The connections whose doors do not face each other, so that no strat carries across.
  std::vector<Connection> turned;
  /// Pairs of doors whose colours open together.
  std::vector<Connection> pairedDoors;
  /// Faults, and keys and kinds that the reader does not know. Each starts with its file and place.
  std::vector<std::string> warnings;
  /// The warnings that are not of faults. A route may use a node or room that has such a key.
  std::vector<std::string> unknownKeys;
  /// The files that hold a room whose id could not be read.
  std::vector<std::string> filesWithLostRooms;

  const Node& node(NodeRef ref) const { return rooms[ref.room]->nodes[ref.node]; }

  std::size_t countStrats() const {
    std::size_t count = 0;
    for (const auto& room : rooms) count += room->strats.size();
    return count;
  }

  std::optional<NodeRef> findNode(int roomId, int nodeId) const {
    for (std::size_t room = 0; room < rooms.size(); ++room) {
      const auto node = rooms[room]->id == roomId ? rooms[room]->nodeWithId(nodeId) : std::nullopt;
      if (node) return NodeRef{room, *node};
    }
    return std::nullopt;
  }

  /// A private copy of the room, to change. It replaces the shared one.
  Room& edit(std::size_t room) {
    auto copy = std::make_shared<Room>(*rooms[room]);
    rooms[room] = copy;
    return *copy;
  }
};

}  // namespace smtroid::metroid
