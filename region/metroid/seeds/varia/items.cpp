// The item at each location of a ROM.
#include <fmt/core.h>

#include "region/metroid/seeds/places.h"
#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {
namespace {

constexpr unsigned kFirstItemWord = 0xEED7;
/// Items in the open come first, then those in Chozo balls, then the hidden ones.
constexpr unsigned kWordsPerItem = 4;
constexpr unsigned kItemKinds = kItems.size();

unsigned originalWord(const Data& data, const Node& node) {
  const std::string name = node.item ? data.catalog.equipment[*node.item].name : "";
  auto index = static_cast<unsigned>(std::ranges::find(kItems, name) - kItems.begin());
  if (node.subType == "chozo") index += kItemKinds;
  if (node.subType == "hidden") index += 2 * kItemKinds;
  return kFirstItemWord + kWordsPerItem * index;
}

/// Older seeds empty a location with a Missile that shares the Morph Ball's collected bit.
bool sharesTheFirstItemsBit(const RomImage& rom, std::uint32_t address) {
  constexpr std::uint32_t kMorphBallAddress = 0x786DE;
  return address != kMorphBallAddress && rom.byte(address + 4) == 0x1A;
}

/// Absent if the word is no item.
std::optional<std::string_view> itemOf(unsigned word) {
  constexpr std::array<unsigned, 4> kNothing = {0xBAD1, 0xBAD5, 0xBAE9, 0xBAED};
  if (std::ranges::count(kNothing, word) > 0) return "Nothing";
  const unsigned index = (word - kFirstItemWord) / kWordsPerItem;
  if (word < kFirstItemWord || (word - kFirstItemWord) % kWordsPerItem != 0 ||
      index >= 3 * kItemKinds) {
    return std::nullopt;
  }
  return kItems.at(index % kItemKinds);
}

}  // namespace

void readItems(const RomImage& rom, Draft& draft) {
  const Data& data = draft.data();
  bool anyWritten = false;
  for (const Location& location : locationsIn(data)) {
    const std::string name = placeName(data, location.node);
    const Node& node = data.node(location.node);
    if (!node.address) throw InputError(name + ": the data gives no nodeAddress for it");
    anyWritten = anyWritten || rom.byte(*node.address) || rom.byte(*node.address + 1);
    const unsigned word = rom.word(*node.address, originalWord(data, node));
    const auto item = itemOf(word);
    if (!item) {
      return draft.refuse(fmt::format(
          "the protection of race mode, or else another randomizer's items (at {}, the word {:04X} "
          "at {:X} is no item)",
          name, word, *node.address));
    }
    const bool emptied = item == "Missile" && sharesTheFirstItemsBit(rom, *node.address);
    draft.json()["placement"][name] = emptied ? "Nothing" : *item;
  }
  if (!anyWritten) throw InputError("the patch places no item, so it is no Super Metroid seed");
}

}  // namespace smtroid::metroid::varia
