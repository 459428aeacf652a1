// What the randomizer keeps in its code and not in its logic files: items, locations, settings and
// entrances. They are read from a checkout (see checkout.h), or else compiled in from tables/.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <variant>
#include <vector>

#include "region/io/data_folder.h"

namespace smtroid::ocarina {

/// The release that the built-in tables describe.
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
  /// What it is when it is off. A log then leaves it out.
  Value absent;
  Words choices;
  /// It is off when one of these settings has one of its values.
  std::map<std::string, std::vector<Value>> offWhen{};
  /// What `randomize_settings` may make of it. Empty if that leaves it alone.
  std::vector<Value> drawn{};
  /// How many bits it has in a settings string, or each member of a list has. Absent if not known.
  std::optional<int> bits{};
  /// There, a number is given in steps from the least.
  int least = 0;
  int step = 1;
  int most = 0;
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

/// Where the code of the versions and forks differs in what rules mean.
struct Dialect {
  /// Two copies of a medallion, a stone or a button count as one.
  bool countsKinds = false;
  bool freeScarecrowNeedsNoNotes = false;
  /// A fairy or Nayru's Love saves a player from any damage.
  bool revives = false;
  /// Quadruple damage kills even then.
  bool quadrupleKills = false;
  /// Without `fix_broken_drops`, a pot that should hold a shield counts as empty.
  bool emptiesBrokenPots = false;
  /// The regions in which it is always night, besides those whose file says so.
  Words nightRegions = {"Ganons Castle Grounds"};
};

/// Its parts point into each other, so it is never copied.
struct Tables {
  /// As a log gives it, such as "9.0.0 Release".
  std::string version;
  bool fromCheckout = false;
  Dialect dialect;
  std::vector<ItemFacts> items;
  std::unordered_map<std::string_view, const ItemFacts*> itemsByName;
  std::unordered_map<std::string_view, LocationFacts> locations;
  std::map<std::string, SettingFacts, std::less<>> settings;
  /// That of a settings string.
  Words settingOrder;
  /// The item that each entry of `starting_inventory` and its kin stands for.
  std::map<std::string, std::string> startingItems;
  /// Only a checkout has these.
  std::set<std::string, std::less<>> tricks;
  std::optional<DataFile> presets;
  /// The usual kind of each, such as "BROWN", by the file of its dungeon, or by "".
  std::map<std::string, std::map<std::string, std::string>> boulders;
  /// By "From -> To".
  std::map<std::string, EntranceFacts> entrances;
  std::vector<BossFacts> bosses;
  std::vector<HintRegionFacts> hintRegions;
  Words dungeons;
  /// The usual notes of each song.
  std::map<std::string, std::string> tunes;
  /// What `locations` points into.
  std::deque<std::string> texts;

  /// Throws an InputError if there is none.
  const ItemFacts& item(std::string_view name) const;
  Words keyRingOwners() const;
};

/// The built-in ones.
const Tables& tables();

/// "B" of "A -> B".
std::string destinationOf(std::string_view entrance);

}  // namespace smtroid::ocarina
