// What the player has been told of where items lie, and may go by.
#pragma once

#include <string>
#include <vector>

#include "encode/routes/placement_terms.h"
#include "queries/core/question.h"

namespace smtroid {

struct Hint {
  /// They lie at distinct locations. Empty for a hint of an unnamed, required item.
  ItemCounts items;
  IdSet<LocationId> locations;
  /// The locations, rooms and areas as they were given.
  std::vector<std::string> places;
  /// The settings say so, and no entry of the query.
  bool implied = false;
  /// It says which of some locations that were seen still hold their item.
  bool ofWhatIsLeft = false;

  bool required() const { return items.empty(); }
};

enum class GoModeDefinition { Held, Known };

struct GoModeQuestion {
  GoModeDefinition definition = GoModeDefinition::Known;
  std::vector<Hint> hints;
  /// The items that may be picked up without being known.
  IdSet<ItemId> free;
};

inline std::string nameOfItem(const World& world, ItemId item) {
  return item == kNo<ItemId> ? "Nothing" : world.items[item].name;
}

}  // namespace smtroid
