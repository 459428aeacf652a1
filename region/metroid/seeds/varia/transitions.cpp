// Where the doors of a ROM lead: shuffled areas and bosses, the minimizer, and the escape's way
// out.
#include <fmt/core.h>

#include <map>

#include "region/metroid/seeds/places.h"
#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {
namespace {

constexpr int kClimbsEscapeDoor = 2;
constexpr unsigned kNoWord = 0xFFFF;
// Offsets in a door's record, which starts with the word of the room that it leads to.
constexpr std::uint32_t kCapOffset = 4;
constexpr std::uint32_t kSpawnDistanceOffset = 8;

const Json& doorAt(const Json& ids) {
  const Json& doors = table("transitions")["doors"];
  return *std::find_if(doors.begin(), doors.end(),
                       [&](const Json& door) { return door["at"] == ids; });
}

/// Null if the record leads to no door that VARIA moves.
const Json* destinationOf(const Json& door, const RomImage& rom) {
  const std::uint32_t record = hexOf(door["record"]);
  const Json& original = doorAt(door["original"]);
  const auto capOf = [](const Json& one) {
    return one["cap"][0].get<unsigned>() + 256 * one["cap"][1].get<unsigned>();
  };
  const unsigned room = rom.word(record, hexOf(original["room"]));
  const unsigned cap = rom.word(record + kCapOffset, capOf(original));
  if (room == 0) return &original;
  for (const Json& other : table("transitions")["doors"]) {
    if (hexOf(other["room"]) == room && capOf(other) == cap) return &other;
  }
  return nullptr;
}

/// Returns whether the door leads anywhere but to itself.
bool readTransition(const Json& door, const RomImage& rom, Draft& draft) {
  const Json* far = destinationOf(door, rom);
  if (far == nullptr) {
    draft.refuse(fmt::format("a moved door ({} leads to no door that VARIA shuffles)",
                             draft.place(door["at"])));
    return true;
  }
  const std::uint32_t record = hexOf(door["record"]);
  const bool turned =
      rom.word(record, 0) != 0 && rom.word(record + kSpawnDistanceOffset, kNoWord) == 0;
  if (far->at("at") == door["original"] && !turned) return true;
  Json way = {{"from", draft.place(door["at"])}, {"to", draft.place(far->at("at"))}};
  if (turned) way["turned"] = true;
  draft.json()["connections"].push_back(std::move(way));
  if (door["kind"] == "boss") draft.turnOn("earlyWreckedShipSave");
  if (door["kind"] != "escape" && far->at("kind") == "climb") draft.turnOn("shipThroughClimb");
  return far != &door;
}

bool isRewritten(const Data& data, NodeRef ref, const Draft& draft) {
  const Json ids = {data.rooms[ref.room]->id, data.node(ref).id};
  const Json& doors = table("transitions")["doors"];
  const Json& others = table("transitions")["rewritten"];
  const bool shuffled = draft.isOn("shuffledAreas") || draft.isOn("openEscape");
  return std::any_of(doors.begin(), doors.end(),
                     [&](const Json& door) { return door["at"] == ids; }) ||
         (shuffled && std::count(others.begin(), others.end(), ids) > 0);
}

/// The doors that VARIA never moves must lead to the rooms that they did.
void refuseOtherMovedDoors(const RomImage& rom, Draft& draft) {
  constexpr std::uint32_t kRoomBank = 0x70000;
  const Data& data = draft.data();
  std::map<std::uint32_t, const Room*> rooms;
  for (const auto& room : data.rooms) {
    if (room->address) rooms[*room->address] = room.get();
  }
  for (const Connection& connection : data.connections) {
    const auto door = data.node(connection.from).address;
    const auto original = data.rooms[connection.to.room]->address;
    if (!door || !original) continue;
    const auto now = rooms.find(kRoomBank + rom.word(*door, *original - kRoomBank));
    if (now == rooms.end() || now->first == *original) continue;
    if (isRewritten(data, connection.from, draft)) continue;
    return draft.refuse(fmt::format("a moved door ({} leads to {})",
                                    placeName(data, connection.from), now->second->name));
  }
}

}  // namespace

void readTransitions(const RomImage& rom, Draft& draft) {
  std::map<std::string, bool> isConnected;
  for (const Json& door : table("transitions")["doors"]) {
    // The records of these serve only to find the animals, unless an area leads to Climb.
    if (door["kind"] == "map" || door["kind"] == "climb") continue;
    const bool leadsOut = readTransition(door, rom, draft);
    if (door.contains("area")) isConnected[door["area"]] |= leadsOut;
  }
  if (draft.isOn("shipThroughClimb"))
    readTransition(doorAt({kClimb, kClimbsEscapeDoor}), rom, draft);
  if (draft.isOn("shuffledAreas") && !draft.json().contains("connections")) {
    draft.refuse("area randomization in a form that cannot be read (no door seems to be moved)");
  }
  for (const auto& [area, connected] : isConnected) {
    if (!connected) draft.absentAreas.push_back(area);
  }
  refuseOtherMovedDoors(rom, draft);
}

}  // namespace smtroid::metroid::varia
