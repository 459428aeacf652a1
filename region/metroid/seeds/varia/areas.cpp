#include "region/metroid/seeds/varia/areas.h"

namespace smtroid::metroid::varia {

std::vector<Area> areasOf(const Draft& draft) {
  std::vector<Area> areas;
  for (const auto& entry : table("areas")["areas"].items()) {
    if (std::ranges::count(draft.absentAreas, entry.key()) > 0) continue;
    Area& area =
        areas.emplace_back(Area{entry.key(), entry.value()["tiles"], entry.value()["rooms"]});
    const auto drop = [&](const Json& rooms) {
      for (const int room : rooms) std::erase(area.rooms, room);
    };
    if (draft.isOn("shuffledAreas")) {
      const Json& shuffled = entry.value()["shuffled"];
      area.tiles = shuffled["tiles"];
      drop(shuffled["without"]);
      area.rooms.insert(area.rooms.end(), shuffled["with"].begin(), shuffled["with"].end());
    }
    if (draft.isOn("openEscape")) drop(table("areas")["mapRooms"]);
  }
  return areas;
}

}  // namespace smtroid::metroid::varia
