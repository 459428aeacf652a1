// What a changed Tourian and a shuffled escape bring, besides their own options and transitions.
#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {
namespace {

/// Their other sides lead only to the animals. The one by which the escape comes in is no wall.
void shutMapRooms(Draft& draft) {
  const Json ways = draft.json().value("connections", Json::array());
  Json& doors = draft.json()["doors"];
  if (doors.is_null()) doors = Json::array();
  for (const Json& door : table("transitions")["doors"]) {
    if (door["kind"] != "map") continue;
    const std::string place = draft.place(door["at"]);
    const bool entered =
        std::any_of(ways.begin(), ways.end(), [&](const Json& way) { return way["to"] == place; });
    doors.erase(std::remove_if(doors.begin(), doors.end(),
                               [&](const Json& painted) { return painted["at"] == place; }),
                doors.end());
    doors.push_back({{"at", place}, {"color", entered ? "gray" : "wall"}});
  }
}

}  // namespace

void completeEndgame(Draft& draft) {
  if (draft.isOn("fastTourian") && draft.isOn("shuffledAreas")) draft.turnOn("eyeRefills");
  if (!draft.isOn("openEscape")) return;
  shutMapRooms(draft);
  if (!draft.isOn("disabledTourian")) draft.turnOn("hyperBeamOpensBlocks");
}

}  // namespace smtroid::metroid::varia
