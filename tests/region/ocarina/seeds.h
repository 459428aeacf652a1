// What the tests of Ocarina of Time's seeds share. `ocarina` and the logs are the randomizer's own.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "region/model/world.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {

inline Checker& ocarina() { return realGame("oot-8.2"); }
inline std::string logPath(const std::string& seed) {
  return sharedPath("cases/oot/spoilers/" + seed + ".json");
}
inline Json logOf(const std::string& seed) { return readUserJson(logPath(seed)); }
/// What the randomizer's own search says of the seed.
inline Json expectedOf(const std::string& seed) {
  return readUserJson(sharedPath("cases/oot/expected/" + seed + ".json"));
}

inline std::string itemOf(const Json& entry) { return entry.is_string() ? entry : entry["item"]; }
inline std::set<std::string> setOf(const Json& names) { return {names.begin(), names.end()}; }

/// Every item of the log but the keys, the rewards and the kinds named.
inline Json itemsBut(const Json& log, const std::set<std::string>& lacking) {
  Json items = Json::object();
  for (const Json& entry : log["locations"]) {
    const std::string item = itemOf(entry);
    const bool reward = item.ends_with("Medallion") || item == "Kokiri Emerald" ||
                        item == "Goron Ruby" || item == "Zora Sapphire";
    if (reward || item.find(" Key ") != std::string::npos || lacking.contains(item)) continue;
    items[item] = items.value(item, 0) + 1;
  }
  return items;
}

inline std::set<std::string> namesOf(const World& world, const IdSet<LocationId>& locations) {
  std::set<std::string> names;
  for (const LocationId location : locations.members()) names.insert(world.nameOf(location));
  return names;
}

/// All that the log says, but of its locations only the ones named.
inline Json playersView(const Json& log, const Json& seen = Json::array()) {
  Json seed = {{"found", Json::object()}};
  for (const char* key : {"settings", "randomized_settings", "dungeons", "empty_dungeons", "trials",
                          "songs", "entrances"}) {
    seed[key] = log[key];
  }
  for (const std::string name : seen) {
    if (log["locations"].contains(name)) seed["found"][name] = log["locations"][name];
  }
  return seed;
}

/// The position of the first step whose key has the value; the route's length if there is none.
inline std::size_t firstStep(const Json& route, const std::string& key, const Json& value) {
  std::size_t position = 0;
  while (position < route.size() && route[position].value(key, Json()) != value) ++position;
  return position;
}

}  // namespace smtroid::testing
