// What the randomizer keeps in its code and not in its logic files: items, locations, settings and
// entrances. They are compiled in from tables/.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

namespace smtroid::ocarina {

/// The release that the tables describe.
inline constexpr std::string_view kVersion = "8.2";

using Words = std::vector<std::string>;
/// Of a setting. The first stands for one that no rule can read.
using Value = std::variant<std::monostate, bool, int, std::string, Words>;

struct ItemFacts {
  std::string name;
  std::string type;
  /// False for junk.
  bool useful = false;
  /// Such as "bottle".
  std::string family{};
  /// It also counts as `worth` of this item.
  std::string countsAs{};
  int worth = 0;
  /// A rule that must hold to buy it.
  std::string toBuy{};
};

struct LocationFacts {
  std::string_view type;
  /// Empty if it holds nothing.
  std::string_view vanillaItem;
};

struct SettingFacts {
  Value byDefault;
  /// What a log means by leaving it out.
  Value absent;
  Words choices;
};

struct EntranceFacts {
  std::string type;
  bool forward = true;
  /// The way back; empty if there is none.
  std::string partner;
};

/// Each of the four is an entrance.
struct BossFacts {
  std::string dungeon;
  std::string door;
  std::string wayBack;
  std::string wayOut;
  std::string blueWarp;
};

struct HintRegionFacts {
  std::string id;
  std::string name;
  /// Empty for the overworld.
  std::string dungeon;
};

struct Tables {
  std::vector<ItemFacts> items;
  std::unordered_map<std::string_view, const ItemFacts*> itemsByName;
  std::unordered_map<std::string_view, LocationFacts> locations;
  std::map<std::string, SettingFacts, std::less<>> settings;
  /// By "From -> To".
  std::map<std::string, EntranceFacts> entrances;
  std::vector<BossFacts> bosses;
  std::vector<HintRegionFacts> hintRegions;
  Words dungeons;
  /// The usual notes of each song.
  std::map<std::string, std::string> tunes;

  const ItemFacts& item(std::string_view name) const { return *itemsByName.at(name); }
};

const Tables& tables();

/// "B" of "A -> B".
std::string destinationOf(std::string_view entrance);

}  // namespace smtroid::ocarina
