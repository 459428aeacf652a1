#include "region/metroid/read/data_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

#include "region/metroid/read/catalog_reader.h"
#include "region/metroid/read/room_reader.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/parallel.h"

namespace smtroid::metroid {
namespace {

struct RoomFile {
  const DataFile* file;
  std::size_t folder;
  std::vector<Room> rooms{};
  std::vector<std::string> warnings{};
  FaultLog faults{};
  /// How many of its rooms a later folder has replaced.
  std::size_t replaced = 0;
};

std::vector<RoomFile> readRoomFiles(const std::vector<DataFolder>& folders, const Catalog& catalog,
                                    unsigned jobs, bool tolerant) {
  std::vector<RoomFile> files;
  for (std::size_t folder = 0; folder < folders.size(); ++folder) {
    for (const DataFile* file : folders[folder].under("region/")) {
      if (!file->name.ends_with("roomDiagrams.json")) files.push_back({file, folder});
    }
  }
  parallelFor(files.size(), jobs, [&](std::size_t index, unsigned /*worker*/) {
    RoomFile& file = files[index];
    const JsonDocument document(file.file->name, file.file->read());
    Unknowns unknowns(tolerant ? &file.faults : nullptr);
    unknowns.tolerate([&] { file.rooms = readRooms(document, catalog, unknowns); });
    file.warnings = unknowns.warnings();
  });
  return files;
}

/// Returns, for each room, the folder that it comes from.
std::vector<std::size_t> readAllRooms(const std::vector<DataFolder>& folders, unsigned jobs,
                                      FaultLog* log, Data& data) {
  std::vector<RoomFile> files = readRoomFiles(folders, data.catalog, jobs, log != nullptr);
  std::map<int, std::pair<RoomFile*, Room*>> byId;
  for (RoomFile& file : files) {
    for (Room& room : file.rooms) {
      auto& [owner, current] = byId[room.id];
      if (owner != nullptr && owner->folder == file.folder) {
        const std::string cause =
            fmt::format("room {} has the id {}, as has {} in {}", quote(room.name), room.id,
                        quote(current->name), current->file);
        if (log == nullptr) throw InputError(room.file + ": " + cause);
        log->push_back({Fault::Kind::Duplicate, room.file, "", cause});
        continue;
      }
      if (owner != nullptr) ++owner->replaced;
      std::string& start = data.catalog.startingRoom;
      if (current != nullptr && current->name == start) start = room.name;
      owner = &file;
      current = &room;
    }
  }
  std::vector<std::size_t> origins;
  for (const auto& [id, entry] : byId) {
    origins.push_back(entry.first->folder);
    data.rooms.push_back(std::make_shared<const Room>(std::move(*entry.second)));
  }
  for (const RoomFile& file : files) {
    if (file.replaced > 0 && file.replaced == file.rooms.size()) continue;
    if (log != nullptr) log->insert(log->end(), file.faults.begin(), file.faults.end());
    data.warnings.insert(data.warnings.end(), file.warnings.begin(), file.warnings.end());
  }
  return origins;
}

/// Where a connection is being read.
struct ConnectionFile {
  Unknowns unknowns;
  std::size_t folder;
  /// The folder of each room.
  const std::vector<std::size_t>& origins;
};

/// Absent if the data set lacks the room, as one that holds only a part of the game does, or if a
/// later folder has replaced the room with one that lacks the node.
std::optional<NodeRef> readEnd(ConnectionFile& file, const JsonCursor& at, const Data& data) {
  file.unknowns.onlyKeys(
      at, {"area", "subarea", "roomid", "roomName", "nodeid", "nodeName", "position"});
  const int roomId = at["roomid"].integer();
  const auto room = std::ranges::lower_bound(data.rooms, roomId, {},
                                             [](const auto& candidate) { return candidate->id; });
  if (room == data.rooms.end() || (*room)->id != roomId) return std::nullopt;
  const auto index = static_cast<std::size_t>(room - data.rooms.begin());
  if (const auto node = (*room)->nodeWithId(at["nodeid"].integer())) return NodeRef{index, *node};
  if (file.origins[index] > file.folder) return std::nullopt;
  failAt(at["nodeid"], Fault::Kind::Dangling,
         fmt::format("room {} has no node {}", quote((*room)->name), at["nodeid"].integer()));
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

void checkConnectionType(Unknowns& unknowns, const JsonCursor& connection) {
  constexpr std::array<std::string_view, 6> kTypes = {
      "HorizontalDoor",  "VerticalDoor", "HorizontalMorphTunnel",
      "VerticalSandpit", "Elevator",     "StoryMarker"};
  const auto type = connection.find("connectionType");
  if (type && std::ranges::count(kTypes, type->string()) == 0) {
    unknowns.add(*type, "type of connection", type->string());
  }
}

void readConnection(ConnectionFile& file, const JsonCursor& at, Data& data) {
  Unknowns& unknowns = file.unknowns;
  const std::size_t unknownBefore = unknowns.count();
  unknowns.onlyKeys(at, {"connectionType", "direction", "nodes"});
  checkConnectionType(unknowns, at);
  const std::vector<JsonCursor> ends = at["nodes"].elements();
  if (ends.size() != 2) at.fail("a connection must have two nodes");
  const auto direction = at.find("direction");
  const bool bothWays =
      !direction ||
      unknowns.oneOf<bool>(*direction, "direction", {{"Bidirectional", true}, {"Forward", false}})
          .value_or(false);
  const auto first = readEnd(file, ends[0], data);
  const auto second = readEnd(file, ends[1], data);
  if (!first || !second) return;

  inferOrientation(ends[0], *first, data);
  inferOrientation(ends[1], *second, data);
  if (unknowns.count() != unknownBefore) {
    for (const NodeRef door : {*first, *second})
      data.edit(door.room).nodes[door.node].unknown = true;
  }
  data.connections.push_back({*first, *second});
  if (bothWays) data.connections.push_back({*second, *first});
}

}  // namespace

Data readData(const std::vector<DataFolder>& folders, unsigned jobs, FaultLog* log) {
  Data data;
  data.catalog = readCatalog(folders, data.warnings, log);
  const std::vector<std::size_t> origins = readAllRooms(folders, jobs, log, data);
  for (std::size_t folder = 0; folder < folders.size(); ++folder) {
    for (const DataFile* source : folders[folder].under("connection/")) {
      const JsonDocument document(source->name, source->read());
      ConnectionFile file{Unknowns(log), folder, origins};
      file.unknowns.onlyKeys(document.root(), {"connections"});
      for (const JsonCursor& at : document.root()["connections"].elements()) {
        file.unknowns.tolerate([&] { readConnection(file, at, data); });
      }
      std::ranges::move(file.unknowns.warnings(), std::back_inserter(data.warnings));
    }
  }
  std::ranges::sort(data.connections);
  data.connections.erase(std::unique(data.connections.begin(), data.connections.end()),
                         data.connections.end());
  return data;
}

}  // namespace smtroid::metroid
