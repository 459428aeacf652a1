// What the player has been told of where items lie, and may go by.
#pragma once

#include <string>
#include <vector>

#include "encode/routes/placement_terms.h"
#include "queries/core/goal.h"
#include "region/model/shuffle.h"

namespace smtroid {

struct Hint {
  enum class Kind {
    Items,
    /// One of the locations is one without which the goal cannot be reached from the seed's start.
    Path,
    /// Nothing that can matter lies there.
    Barren,
  };

  /// They lie at distinct locations. Empty for a hint of an unnamed, required item.
  ItemCounts items;
  IdSet<LocationId> locations;
  /// The locations, rooms and areas as they were given.
  std::vector<std::string> places;
  /// The settings say so, and no entry of the query.
  bool implied = false;
  /// It says which of some locations that were seen still hold their item.
  bool ofWhatIsLeft = false;
  Kind kind = Kind::Items;
  /// Of a path. Absent for beating the game.
  std::optional<Goal> goal{};

  bool required() const { return kind == Kind::Items && items.empty(); }
};

enum class GoModeDefinition { Held, Known };

struct GoModeQuestion {
  GoModeDefinition definition = GoModeDefinition::Known;
  std::vector<Hint> hints;
  /// The items that may be picked up without being known.
  IdSet<ItemId> free;
  bool brief = false;
};

/// One that says nothing, for a seed that has none.
inline const Shuffle& shuffleOf(const Question& question) {
  static const Shuffle none;
  return question.scenario.shuffle ? *question.scenario.shuffle : none;
}

inline std::string nameOfItem(const World& world, ItemId item) {
  return item == kNo<ItemId> ? "Nothing" : world.items[item].name;
}

}  // namespace smtroid
