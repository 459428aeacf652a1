// What is known of one seed: all of it from a spoiler log, or what a player has seen.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "region/ocarina/seeds/settings.h"

namespace smtroid::ocarina {

struct Placed {
  std::string item;
  std::optional<int> price{};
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
  std::map<std::string, Placed> locations{};
  /// Checked before the game starts.
  std::set<std::string> skipped{};
  std::string label{};
  /// What the worst is assumed of, in words.
  Words unknowns{};
};

}  // namespace smtroid::ocarina
