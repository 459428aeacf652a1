#include "region/metroid/read/data_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "region/error.h"
#include "region/metroid/read/catalog_reader.h"
#include "region/metroid/read/room_reader.h"
#include "region/names.h"
#include "region/parallel.h"

namespace smtroid::metroid {
namespace {

struct RoomFile {
  const DataFile* file;
  std::size_t folder;
  std::vector<Room> rooms{};
  std::vector<std::string> warnings{};
};

void readAllRooms(const std::vector<DataFolder>& folders, unsigned jobs, Data& data) {
  std::vector<RoomFile> files;
  for (std::size_t folder = 0; folder < folders.size(); ++folder) {
    for (const DataFile* file : folders[folder].under("region/")) {
      if (!file->name.ends_with("roomDiagrams.json")) files.push_back({file, folder});
    }
  }
  parallelFor(files.size(), jobs, [&](std::size_t index, unsigned /*worker*/) {
    RoomFile& file = files[index];
    const JsonDocument document(file.file->name, file.file->read());
    Unknowns unknowns;
    file.rooms = readRooms(document, data.catalog, unknowns);
    file.warnings = unknowns.warnings();
  });

  std::map<int, std::pair<RoomFile*, Room*>> byId;
  for (RoomFile& file : files) {
    for (Room& room : file.rooms) {
      auto& [owner, current] = byId[room.id];
      if (owner != nullptr && owner->folder == file.folder) {
        throw InputError(fmt::format("{}: room {} has the id {}, as has {} in {}", room.file,
                                     quote(room.name), room.id, quote(current->name),
                                     current->file));
      }
      if (owner != nullptr && owner->rooms.size() == 1) owner->warnings.clear();
      owner = &file;
      current = &room;
    }
  }
  for (const auto& [id, entry] : byId) {
    data.rooms.push_back(std::make_shared<const Room>(std::move(*entry.second)));
  }
  for (const RoomFile& file : files) {
    data.warnings.insert(data.warnings.end(), file.warnings.begin(), file.warnings.end());
  }
}

/// Absent if the data set lacks the room, as one that holds only a part of the game does.
std::optional<NodeRef> readEnd(Unknowns& unknowns, const JsonCursor& at, const Data& data) {
  unknowns.onlyKeys(at,
                    {"area", "subarea", "roomid", "roomName", "nodeid", "nodeName", "position"});
  const int roomId = at["roomid"].integer();
  const auto room = std::ranges::lower_bound(data.rooms, roomId, {},
                                             [](const auto& candidate) { return candidate->id; });
  if (room == data.rooms.end() || (*room)->id != roomId) return std::nullopt;
  const auto node = (*room)->nodeWithId(at["nodeid"].integer());
  if (!node) {
    at["nodeid"].fail(
        fmt::format("room {} has no node {}", quote((*room)->name), at["nodeid"].integer()));
  }
  return NodeRef{static_cast<std::size_t>(room - data.rooms.begin()), *node};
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

void readConnection(Unknowns& unknowns, const JsonCursor& at, Data& data) {
  const std::size_t unknownBefore = unknowns.count();
  unknowns.onlyKeys(at, {"connectionType", "direction", "nodes"});
  const std::vector<JsonCursor> ends = at["nodes"].elements();
  if (ends.size() != 2) at.fail("a connection must have two nodes");
  const auto direction = at.find("direction");
  const bool bothWays =
      !direction ||
      unknowns.oneOf<bool>(*direction, "direction", {{"Bidirectional", true}, {"Forward", false}})
          .value_or(false);
  const auto first = readEnd(unknowns, ends[0], data);
  const auto second = readEnd(unknowns, ends[1], data);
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

Data readData(const std::vector<DataFolder>& folders, unsigned jobs) {
  Data data;
  data.catalog = readCatalog(folders, data.warnings);
  readAllRooms(folders, jobs, data);
  for (const DataFolder& folder : folders) {
    for (const DataFile* file : folder.under("connection/")) {
      const JsonDocument document(file->name, file->read());
      Unknowns unknowns;
      unknowns.onlyKeys(document.root(), {"connections"});
      for (const JsonCursor& at : document.root()["connections"].elements()) {
        readConnection(unknowns, at, data);
      }
      for (std::string& warning : unknowns.warnings()) data.warnings.push_back(std::move(warning));
    }
  }
  std::ranges::sort(data.connections);
  data.connections.erase(std::unique(data.connections.begin(), data.connections.end()),
                         data.connections.end());
  return data;
}

}  // namespace smtroid::metroid
