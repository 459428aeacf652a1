// The colours of a ROM's doors: shuffled, opened for a start, or opened for shuffled areas.
#include <fmt/format.h>

#include <set>

#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {
namespace {

/// Empty in a patch that holds only items.
std::set<unsigned> startingBlueIds(const RomImage& rom) {
  constexpr std::uint32_t kList = 0x10F202;
  constexpr std::uint32_t kLongest = 256;
  std::set<unsigned> ids;
  for (std::uint32_t address = kList; address < kList + kLongest; ++address) {
    const unsigned id = rom.byte(address).value_or(0);
    if (id == 0 || id == 0xFF) break;
    ids.insert(id);
  }
  return ids;
}

/// These only show the colour of the door on the other side.
bool isIndicator(unsigned word) {
  return (0xFBB0 <= word && word <= 0xFC0A) || (0xF60B <= word && word <= 0xF665);
}

/// Absent if the word is no door.
std::optional<std::string> colorOf(const Json& door, const RomImage& rom) {
  constexpr std::uint32_t kLastByte = 5;
  constexpr unsigned kFlashing = 0x8C;
  const std::uint32_t address = hexOf(door["address"]);
  const Json& words = table("doors")["words"];
  const unsigned word = rom.word(address, hexOf(words[asString(door["original"])]));
  if (word == 0) return door["original"];
  if (isIndicator(word)) return "blue";
  for (const auto& color : words.items()) {
    if (asString(color.value()).find(fmt::format("{:04X}", word)) == std::string::npos) continue;
    const bool anyShotOpens = color.key() == "gray" && rom.byte(address + kLastByte) == kFlashing;
    return anyShotOpens ? "blue" : color.key();
  }
  return std::nullopt;
}

}  // namespace

void readDoorColors(const RomImage& rom, Draft& draft) {
  const auto paint = [&](const Json& ids, const std::string& color) {
    draft.json()["doors"].push_back({{"at", draft.place(ids)}, {"color", color}});
  };
  std::set<Json> opened;
  for (const Json& door : table("doors")["opened"]) {
    if (shows(rom, door["byte"]) && opened.insert(door["at"]).second) paint(door["at"], "blue");
  }
  std::set<unsigned> blueIds = startingBlueIds(rom);
  const bool hasList = !blueIds.empty();
  for (const Json& door : table("doors")["doors"]) {
    const bool freed = door.contains("freed");
    const bool startsBlue = blueIds.erase(hexOf(door["id"])) > 0 || (freed && !hasList);
    if (opened.contains(door["at"])) continue;
    const auto color = startsBlue ? "blue" : colorOf(door, rom);
    if (!color) {
      draft.refuse(fmt::format("a door of an unknown kind ({})", draft.place(door["at"])));
    } else if (*color != (freed ? "blue" : asString(door["original"]))) {
      paint(door["at"], *color);
    }
  }
  if (blueIds.empty()) return;
  addCaveat(
      draft.json(),
      fmt::format("more doors start blue than are modelled (ids {:02X}), so a no may not hold",
                  fmt::join(blueIds, ", ")),
      Caveat::Doubts::No);
}

}  // namespace smtroid::metroid::varia
