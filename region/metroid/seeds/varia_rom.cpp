// Reads a VARIA seed from the bytes of its ROM or patch.
#include <fmt/format.h>

#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <map>

#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/places.h"
#include "region/metroid/seeds/varia.h"

namespace smtroid::metroid {
namespace {

constexpr unsigned kFirstItemWord = 0xEED7;
/// Items in the open come first, then those in Chozo balls, then the hidden ones.
constexpr unsigned kWordsPerItem = 4;
constexpr unsigned kItemKinds = kVariaItems.size();
constexpr unsigned kUnwritten = 0xFFFF;

unsigned originalWord(const Data& data, const Node& node) {
  const std::string name = node.item ? data.catalog.equipment[*node.item].name : "";
  auto index = static_cast<unsigned>(std::ranges::find(kVariaItems, name) - kVariaItems.begin());
  if (node.subType == "chozo") index += kItemKinds;
  if (node.subType == "hidden") index += 2 * kItemKinds;
  return kFirstItemWord + kWordsPerItem * index;
}

/// Older seeds empty a location with a Missile that shares the Morph Ball's collected bit.
bool sharesTheFirstItemsBit(const RomImage& rom, std::uint32_t address) {
  constexpr std::uint32_t kMorphBallAddress = 0x786DE;
  return address != kMorphBallAddress && rom.byte(address + 4) == 0x1A;
}

std::string_view itemAt(const RomImage& rom, const Data& data, const Node& node) {
  constexpr std::array<unsigned, 4> kNothing = {0xBAD1, 0xBAD5, 0xBAE9, 0xBAED};
  const unsigned word = rom.word(*node.address, originalWord(data, node));
  if (std::ranges::count(kNothing, word) > 0) return "Nothing";
  const unsigned index = (word - kFirstItemWord) / kWordsPerItem;
  if (word < kFirstItemWord || (word - kFirstItemWord) % kWordsPerItem != 0 ||
      index >= 3 * kItemKinds) {
    throw InputError(fmt::format(
        "the word {:04X} at {:X} is no item; race mode and other randomizers cannot be read", word,
        *node.address));
  }
  const std::string_view item = kVariaItems.at(index % kItemKinds);
  return item == "Missile" && sharesTheFirstItemsBit(rom, *node.address) ? "Nothing" : item;
}

Json readPlacement(const RomImage& rom, const Data& data) {
  Json placement = Json::object();
  bool anyWritten = false;
  for (const VariaLocation& location : variaLocations(data)) {
    const std::string name = placeName(data, location.node);
    const Node& node = data.node(location.node);
    within(name, [&] {
      if (!node.address) throw InputError("the data gives no nodeAddress for it");
      anyWritten = anyWritten || rom.byte(*node.address) || rom.byte(*node.address + 1);
      placement[name] = itemAt(rom, data, node);
    });
  }
  if (!anyWritten) throw InputError("the patch places no item, so it is no Super Metroid seed");
  return placement;
}

/// A door's record starts with the address of the room that it leads to.
void refuseMovedDoors(const RomImage& rom, const Data& data) {
  constexpr std::uint32_t kRoomBank = 0x70000;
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
    refuseVaria(fmt::format("a moved door ({} leads to {})", placeName(data, connection.from),
                            now->second->name));
  }
}

void readBlueDoors(const RomImage& rom, Json& seed) {
  constexpr std::uint32_t kList = 0x10F202;
  constexpr std::uint32_t kLongest = 256;
  // The doors that the rules already make blue.
  constexpr std::array<unsigned, 10> kUsual = {0x10, 0x1F, 0x23, 0x32, 0x38,
                                               0x44, 0x8C, 0x92, 0x96, 0x98};
  std::vector<unsigned> others;
  for (std::uint32_t address = kList; address < kList + kLongest; ++address) {
    const unsigned id = rom.byte(address).value_or(0);
    if (id == 0 || id == 0xFF) break;
    if (std::ranges::count(kUsual, id) == 0) others.push_back(id);
  }
  if (others.empty()) return;
  addCaveat(
      seed,
      fmt::format("more doors start blue than are modelled (ids {:02X}), so a no may not hold",
                  fmt::join(others, ", ")),
      Caveat::Doubts::No);
}

void readStart(const RomImage& rom, const Data& data, Json& seed) {
  constexpr unsigned kCeres = 0xFFFE;
  const unsigned start = rom.word(0x10F200, kUnwritten);
  if (start == kUnwritten) return;
  if (start == kCeres) {
    seed["start"] = placeName(data, requireNode(data, 1, 1));
  } else if (start != 0) {
    refuseVaria(fmt::format("a start other than the ship or Ceres (area {}, save station {})",
                            start / 256, start % 256));
  }
  readBlueDoors(rom, seed);
}

std::string fromBase64(std::string text) {
  namespace iterators = boost::archive::iterators;
  using Decoder =
      iterators::transform_width<iterators::binary_from_base64<std::string::const_iterator>, 8, 6>;
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
  text.erase(text.find_last_not_of('=') + 1);
  const std::size_t size = text.size() * 3 / 4;
  text.resize((text.size() + 3) / 4 * 4, 'A');
  try {
    return std::string(Decoder(text.cbegin()), Decoder(text.cend())).substr(0, size);
  } catch (const iterators::dataflow_exception&) {
    throw InputError("this is not base64");
  }
}

}  // namespace

Json readVariaRom(const RomImage& rom, const Data& data) {
  if (rom.isOriginalGame()) return {{"rules", "vanilla"}};
  Json seed = variaSeed(data, [&](const VariaPatch& patch) {
    return patch.address != 0 && rom.byte(patch.address) == patch.value;
  });
  if (rom.word(0x1A2B6, 0) != 0) refuseVaria("boss randomization");
  // A full seed skips the intro, unless it has changes to announce there.
  if (rom.byte(0x1001D) == 0x22 && rom.byte(0x16EDA) == 0x1E) {
    refuseVaria("changed objectives or a changed Tourian");
  }
  readStart(rom, data, seed);
  seed["placement"] = readPlacement(rom, data);
  refuseMovedDoors(rom, data);
  return seed;
}

Json readVariaPatchJson(const Json& output, const Data& data) {
  return within("ips", [&] {
    const std::string patch = fromBase64(asString(output["ips"]));
    return readVariaRom(RomImage::ofPatch(patch), data);
  });
}

}  // namespace smtroid::metroid
