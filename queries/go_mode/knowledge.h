// Reads `knowledge`: what the player has been told of where items lie.
#pragma once

#include <string>
#include <vector>

#include "encode/placement_terms.h"
#include "queries/question.h"

namespace smtroid {

struct Hint {
  /// They lie at distinct locations. Empty for a hint of an unnamed, required item.
  ItemCounts items;
  IdSet<LocationId> locations;
  /// The locations, rooms and areas as they were given.
  std::vector<std::string> places;

  bool required() const { return items.empty(); }
};

/// Throws an InputError that names the entry at fault.
std::vector<Hint> readKnowledge(const Question& question);

/// "Nothing" for kNo.
std::string nameOfItem(const World& world, ItemId item);

}  // namespace smtroid
