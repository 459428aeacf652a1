// Reads a room. A fault spoils the least part of it that holds the fault.
#pragma once

#include <vector>

#include "region/io/json_cursor.h"
#include "region/metroid/model/catalog.h"
#include "region/metroid/model/room.h"
#include "region/metroid/read/unknowns.h"

namespace smtroid::metroid {

/// A room's vertices can double with each obstacle.
inline constexpr std::size_t kMaxObstacles = 12;

struct RoomInFile {
  JsonCursor at;
  std::string pointer;
};

/// The file holds one room, a list of them, or such a list under "rooms".
std::vector<RoomInFile> roomsIn(const JsonDocument& file);
/// Fails if the room has no id.
Room readRoom(const JsonDocument& file, const RoomInFile& room, const Catalog& catalog,
              Unknowns& unknowns);

}  // namespace smtroid::metroid
