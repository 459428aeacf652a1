// Reads `knowledge`: what the player has been told of where items lie.
#pragma once

#include <string>
#include <vector>

#include "encode/routes/placement_terms.h"
#include "queries/core/question.h"
#include "queries/go_mode/player_view.h"

namespace smtroid {

struct Hint {
  /// They lie at distinct locations. Empty for a hint of an unnamed, required item.
  ItemCounts items;
  IdSet<LocationId> locations;
  /// The locations, rooms and areas as they were given.
  std::vector<std::string> places;
  /// The settings say so, and no entry of the query.
  bool implied = false;

  bool required() const { return items.empty(); }
};

/// Throws an InputError that names the entry at fault.
std::vector<Hint> readKnowledge(const Question& question);

/// Where the free items may lie that the player has not seen.
std::vector<Hint> impliedHints(const Question& question, const PlayerView& view);

/// "Nothing" for kNo.
std::string nameOfItem(const World& world, ItemId item);

}  // namespace smtroid
