#include "region/metroid/read/room_files.h"

#include <fmt/core.h>

#include <map>

#include "region/metroid/read/room_reader.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/parallel.h"

namespace smtroid::metroid {
namespace {

struct RoomInFolder {
  Room room;
  std::size_t folder;
};
using RoomsById = std::map<int, RoomInFolder>;

struct RoomFile {
  const DataFile* source;
  /// Then a room with no id could be meant to replace any other, and no answer would be safe.
  bool overlays;
  Unknowns unknowns{};
  FaultLog faults{};
  std::vector<Room> rooms{};
  bool lostARoom = false;
  /// The id of the starting room, if it is here and has been replaced.
  std::optional<int> replacedStart{};
};

void readRoomFile(RoomFile& file, const Catalog& catalog, const RoomsById& replacements) {
  const JsonDocument document(file.source->name, file.source->read());
  const auto readOrLose = [&](const auto& read) {
    if (file.overlays) {
      file.unknowns.insist(read);
    } else if (!file.unknowns.tolerate(read)) {
      file.lostARoom = true;
    }
  };
  std::vector<RoomInFile> rooms;
  readOrLose([&] { rooms = roomsIn(document); });
  const JsonCursor root = document.root();
  if (root.isObject() && root.find("rooms")) file.unknowns.onlyKeys(root, {"rooms"});
  for (const RoomInFile& room : rooms) {
    readOrLose([&] {
      const int id = room.at["id"].integer();
      if (!replacements.contains(id)) {
        file.rooms.push_back(readRoom(document, room, catalog, file.unknowns));
      } else if (const auto name = room.at.find("name");
                 name && name->isString() && name->string() == catalog.startingRoom) {
        file.replacedStart = id;
      }
    });
  }
}

void addRoom(Room room, std::size_t folder, FaultLog* log, RoomsById& rooms) {
  const auto known = rooms.find(room.id);
  if (known == rooms.end()) {
    const int id = room.id;
    rooms.emplace(id, RoomInFolder{std::move(room), folder});
    return;
  }
  const Room& first = known->second.room;
  const std::string cause = fmt::format("room {} has the id {}, as has {} in {}", quote(room.name),
                                        room.id, quote(first.name), first.file);
  if (log == nullptr) throw InputError(room.file + ": " + cause);
  log->push_back({Fault::Kind::Duplicate, room.file, "", cause});
}

}  // namespace

std::vector<std::size_t> readRoomFiles(const std::vector<DataFolder>& folders, unsigned jobs,
                                       FaultLog* log, Data& data) {
  RoomsById rooms;
  for (std::size_t folder = folders.size(); folder-- > 0;) {
    std::vector<RoomFile> files;
    for (const DataFile* file : folders[folder].under("region/")) {
      if (!file->name.ends_with("roomDiagrams.json")) {
        files.push_back({.source = file, .overlays = folder > 0});
      }
    }
    parallelFor(files.size(), jobs, [&](std::size_t index, unsigned /*worker*/) {
      RoomFile& file = files[index];
      file.unknowns = Unknowns::ofData(log != nullptr ? &file.faults : nullptr);
      readRoomFile(file, data.catalog, rooms);
    });
    for (RoomFile& file : files) {
      for (Room& room : file.rooms) addRoom(std::move(room), folder, log, rooms);
      if (file.replacedStart) data.catalog.startingRoom = rooms.at(*file.replacedStart).room.name;
      if (file.lostARoom) data.filesWithLostRooms.push_back(file.source->name);
      if (log != nullptr) log->insert(log->end(), file.faults.begin(), file.faults.end());
      file.unknowns.reportTo(data);
    }
  }
  std::vector<std::size_t> origins;
  for (auto& [id, entry] : rooms) {
    origins.push_back(entry.folder);
    data.rooms.push_back(std::make_shared<const Room>(std::move(entry.room)));
  }
  return origins;
}

}  // namespace smtroid::metroid
