// What the readers of a seed's JSON share.
#pragma once

#include "region/io/user_json.h"
#include "region/names/names.h"
#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

/// The word as the map spells it. Throws an InputError that suggests the nearest key.
template <class Map>
std::string keyIn(const std::string& kind, const std::string& word, const Map& map) {
  if (map.contains(word)) return word;
  Words known;
  known.reserve(map.size());
  for (const auto& entry : map) known.emplace_back(entry.first);
  std::ranges::sort(known);
  return spelt(kind, word, known);
}

/// By the randomizer's name, or by one that players use.
std::string itemNamed(const std::string& name, const Tables& tables);

/// Calls `read` with each key and value of the object under the key, and names both in errors.
void readEntries(const Json& object, const std::string& key,
                 const std::function<void(const std::string&, const Json&)>& read);

/// " [W1]" for world 0.
std::string tagOf(std::size_t world);
/// Takes such a tag off the name, and returns its world.
std::optional<std::size_t> takeTag(std::string& name);
/// The entries that concern the world: those under "World 1" or named with its tag, and those that
/// name no world. Throws an InputError for a world that the seed does not have.
Json partFor(const Json& entries, std::size_t world, std::size_t worlds);

}  // namespace smtroid::ocarina
