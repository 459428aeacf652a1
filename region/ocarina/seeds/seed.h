// What is known of one player's world: all of it from a spoiler log, or what a player has seen.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "region/ocarina/read/logic.h"
#include "region/ocarina/seeds/settings.h"

namespace smtroid::ocarina {

struct Placed {
  std::string item;
  std::optional<int> price{};
  /// Whose it is, as a Seed::world.
  std::size_t owner = 0;

  bool operator==(const Placed&) const = default;
};

struct Seed {
  enum class Source {
    /// The default settings, with every item where the original game has it.
    None,
    Log,
    /// Whatever the maps below lack is not known.
    Player,
  };

  Source source;
  Settings settings;
  const Logic* logic = nullptr;
  /// From 0, and what follows its names in a multiworld, such as " [W1]".
  std::size_t world = 0;
  std::string tag{};
  /// False if it is judged by stricter rules than it was made for.
  bool beatable = true;
  std::map<std::string, int> startingItems{};
  /// By dungeon.
  std::map<std::string, bool> masterQuest{};
  std::set<std::string> emptyDungeons{};
  /// By the trial's name, such as "Fire".
  std::map<std::string, bool> activeTrials{};
  /// By the song's identifier.
  std::map<std::string, std::string> tunes{};
  /// Each entrance that acts as another.
  std::map<std::string, std::string> entrances{};
  /// The randomizer wrote them, so no shuffled one is left out.
  bool listsEntrances = false;
  std::map<std::string, Placed> locations{};
  /// This player's items that are known to lie in other worlds.
  std::map<std::string, int> abroad{};
  /// Checked before the game starts.
  std::set<std::string> skipped{};
  /// In words: what the worst is assumed of, and what is not understood.
  Words unknowns{};
  Words ignored{};
  /// The settings whose random value is given.
  std::set<std::string> drawn{};

  const Tables& tables() const { return settings.tables(); }
  bool operator==(const Seed&) const = default;
};

/// The name under which a boulder's kind is among the settings.
inline std::string boulderSetting(std::string_view boulder, const std::string& side) {
  return "the boulder " + std::string(boulder) + (side.empty() ? "" : " of " + side);
}

}  // namespace smtroid::ocarina
