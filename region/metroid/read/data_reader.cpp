#include "region/metroid/read/data_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "region/metroid/read/catalog_reader.h"
#include "region/metroid/read/room_files.h"
#include "region/metroid/read/unknowns.h"
#include "region/names/names.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// Where a connection is being read.
struct ConnectionFile {
  Unknowns unknowns;
  std::size_t folder;
  /// The folder of each room.
  const std::vector<std::size_t>& origins;
};

struct ConnectionEnd {
  /// Absent if the data set lacks the room, as one that holds only a part of the game does, or if a
  /// later folder has replaced the room with one that lacks the node.
  std::optional<NodeRef> node{};
  /// The node is absent because of a fault, so nobody knows what lies beyond the other end.
  bool lost = false;
};

ConnectionEnd readEnd(ConnectionFile& file, const JsonCursor& at, Data& data) {
  file.unknowns.onlyKeys(
      at, {"area", "subarea", "roomid", "roomName", "nodeid", "nodeName", "position"});
  const int roomId = at["roomid"].integer();
  const int nodeId = at["nodeid"].integer();
  const auto room = std::ranges::lower_bound(data.rooms, roomId, {},
                                             [](const auto& candidate) { return candidate->id; });
  if (room == data.rooms.end() || (*room)->id != roomId) {
    return {.lost = !data.filesWithLostRooms.empty()};
  }
  const auto index = static_cast<std::size_t>(room - data.rooms.begin());
  if (const auto node = (*room)->nodeWithId(nodeId)) return {NodeRef{index, *node}};
  if (file.origins[index] > file.folder) return {.lost = (*room)->unknown};
  file.unknowns.tolerate([&] {
    failAt(at["nodeid"], Fault::Kind::Dangling,
           fmt::format("room {} has no node {}", quote((*room)->name), nodeId));
  });
  // Any of its doors may be the one that was meant.
  data.edit(index).unknown = true;
  return {.lost = true};
}

/// Files that leave out `doorOrientation` still say on which side of the connection a room lies.
void inferOrientation(const JsonCursor& end, NodeRef door, Data& data) {
  const auto position = end.find("position");
  if (!position || data.node(door).orientation != Orientation::None) return;
  const std::map<std::string_view, Orientation> facing = {{"left", Orientation::Right},
                                                          {"right", Orientation::Left},
                                                          {"top", Orientation::Down},
                                                          {"bottom", Orientation::Up}};
  if (const auto found = facing.find(position->string()); found != facing.end()) {
    data.edit(door.room).nodes[door.node].orientation = found->second;
  }
}

void readConnection(ConnectionFile& file, const JsonCursor& at, Data& data) {
  Unknowns& unknowns = file.unknowns;
  const std::size_t unknownBefore = unknowns.count();
  unknowns.onlyKeys(at, {"connectionType", "direction", "nodes"});
  if (const auto type = at.find("connectionType")) {
    unknowns.onlyWords(*type, "type of connection",
                       {"HorizontalDoor", "VerticalDoor", "HorizontalMorphTunnel",
                        "VerticalSandpit", "Elevator", "StoryMarker", "InRoomTransition"});
  }
  const JsonCursor::Elements ends = at["nodes"].elements();
  if (ends.size() != 2) at.fail("a connection must have two nodes");
  const auto direction = at.find("direction");
  if (direction)
    unknowns.onlyWords(*direction, "direction", {"Bidirectional", "Forward", "Backward"});
  const std::string_view way = direction ? direction->string() : "Bidirectional";
  const ConnectionEnd first = readEnd(file, ends[0], data);
  const ConnectionEnd second = readEnd(file, ends[1], data);
  const bool joins = first.node && second.node;
  if (joins ? unknowns.count() != unknownBefore : first.lost || second.lost) {
    for (const auto& door : {first.node, second.node}) {
      if (door) data.edit(door->room).nodes[door->node].unknown = true;
    }
  }
  if (!joins) return;

  inferOrientation(ends[0], *first.node, data);
  inferOrientation(ends[1], *second.node, data);
  if (way != "Backward") data.connections.push_back({*first.node, *second.node});
  if (isAmong(way, {"Bidirectional", "Backward"}))
    data.connections.push_back({*second.node, *first.node});
}

}  // namespace

Data readData(const std::vector<DataFolder>& folders, unsigned jobs, FaultLog* log) {
  Data data;
  readCatalog(folders, log, data);
  const std::vector<std::size_t> origins = readRoomFiles(folders, jobs, log, data);
  for (std::size_t folder = 0; folder < folders.size(); ++folder) {
    for (const DataFile* source : folders[folder].under("connection/")) {
      const JsonDocument document(source->name, source->read());
      ConnectionFile file{Unknowns::ofData(log), folder, origins};
      file.unknowns.onlyKeys(document.root(), {"connections"});
      for (const JsonCursor& at : document.root()["connections"].elements()) {
        file.unknowns.insist([&] { readConnection(file, at, data); });
      }
      file.unknowns.reportTo(data);
    }
  }
  sortUnique(data.connections);
  return data;
}

}  // namespace smtroid::metroid
