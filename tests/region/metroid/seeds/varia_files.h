// The files of a VARIA seed that is made up for the planet. A ROM is a stand-in: a blank image with
// the game's title, and a patch applied.
#pragma once

#include <fmt/core.h>

#include <array>
#include <string>
#include <vector>

#include "region/io/user_json.h"
#include "tests/support/paths.h"

namespace smtroid::testing {

using Writes = std::vector<std::pair<unsigned, std::vector<unsigned>>>;

/// As the planet's rooms give it. The reader knows the address of the game's first item.
constexpr unsigned itemAddress(unsigned room, unsigned node) {
  return room == 38 && node == 4 ? 0x786DE : 0x60000 + 0x80 * room + 8 * node;
}

struct VariaItem {
  unsigned room;
  unsigned node;
  /// VARIA's name for the place.
  std::string location;
  std::string item;
  unsigned word;
};

/// The seed puts each kind of item in turn, in the order of their words in a ROM.
inline std::vector<VariaItem> variaItems() {
  constexpr std::array kKinds = {
      "ETank",     "Missile",      "Super",   "PowerBomb", "Bombs",       "Charge", "Ice",
      "HiJump",    "SpeedBooster", "Wave",    "Spazer",    "SpringBall",  "Varia",  "Gravity",
      "XRayScope", "Plasma",       "Grapple", "SpaceJump", "ScrewAttack", "Morph",  "ReserveTank"};
  const auto number = [](const std::string& key) { return static_cast<unsigned>(std::stoi(key)); };
  const Json table = readUserJson(sourcePath("region/metroid/tables/varia_locations.json"));
  std::vector<VariaItem> items;
  for (const auto& room : table["rooms"].items()) {
    for (const auto& node : room.value().items()) {
      const auto kind = static_cast<unsigned>(items.size() % kKinds.size());
      items.push_back({number(room.key()), number(node.key()), asString(node.value()),
                       kKinds.at(kind), 0xEED7 + 4 * kind});
    }
  }
  return items;
}

inline std::string bigEndian(std::size_t value, int bytes) {
  std::string text;
  for (int at = bytes - 1; at >= 0; --at) text.push_back(static_cast<char>(value >> (8 * at)));
  return text;
}

inline std::string recordsOf(const Writes& writes) {
  std::string records;
  for (const auto& [address, bytes] : writes) {
    records += bigEndian(address, 3) + bigEndian(bytes.size(), 2);
    for (const unsigned byte : bytes) records += bigEndian(byte, 1);
  }
  return records;
}

/// The seed's patch, with more records at its end.
inline std::string patchWith(const Writes& more) {
  Writes writes;
  for (const VariaItem& at : variaItems())
    writes.push_back({itemAddress(at.room, at.node), {at.word % 256, at.word / 256}});
  return "PATCH" + recordsOf(writes) + recordsOf(more) + "EOF";
}

/// The record of a start, with the ids of the doors that it makes blue. Those that every seed has
/// are added, but for that of the first red door, 0x32.
inline Writes::value_type startRecord(unsigned word, std::vector<unsigned> blueDoors) {
  blueDoors.insert(blueDoors.begin(), {word % 256, word / 256});
  blueDoors.insert(blueDoors.end(), {0x10, 0x1F, 0x23, 0x38, 0x44, 0x8C, 0x92, 0x96, 0x98, 0});
  return {0x10F200, blueDoors};
}

inline std::string romFrom(const std::string& patch) {
  std::string rom(std::size_t{3} << 20U, '\0');
  rom.replace(0x7FC0, 21, "Super Metroid        ");
  const auto byte = [&](std::size_t at) -> std::size_t {
    return static_cast<unsigned char>(patch[at]);
  };
  for (std::size_t at = 5; patch.compare(at, 3, "EOF") != 0;) {
    const std::size_t length = byte(at + 3) * 256 + byte(at + 4);
    rom.replace(byte(at) * 65536 + byte(at + 1) * 256 + byte(at + 2), length, patch, at + 5,
                length);
    at += 5 + length;
  }
  return rom;
}

/// What VARIA's solver would print. The first item is on line 10.
inline std::string solverText() {
  std::string text = R"(ROM planet.sfc
majors: Major area: False boss: False escape: False
patches: {'Other': ['VARIA base patches']}
all patches: ['no_demo']
objectives: ['kill kraid', 'kill phantoon', 'kill draygon', 'kill ridley']
objectives required: 4/4
tourian: Vanilla
Generated path:
Path: Landing Site -> Further On 0.0 [] []
)";
  for (const VariaItem& at : variaItems())
    text += fmt::format("Z {:>50}: Planet Far Side 1.5 {} 0.0 [] []\n", at.location, at.item);
  return text;
}

}  // namespace smtroid::testing
