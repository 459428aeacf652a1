// Items and their places, as results write them.
#pragma once

#include "queries/go_mode/knowledge.h"
#include "region/io/user_json.h"

namespace smtroid {

inline Json locationsToJson(const World& world, const std::vector<LocationId>& locations) {
  Json names = Json::array();
  for (const LocationId location : locations) names.push_back(world.nameOf(location));
  return names;
}

/// In the form of a seed's `placement`.
inline Json placementToJson(const World& world, const Placement& known) {
  Json json = Json::object();
  for (const LocationId location : known.ids()) {
    if (known[location] != kNo<ItemId>)
      json[world.nameOf(location)] = world.items[known[location]].name;
  }
  return json;
}

inline Json countsToJson(const World& world, const ItemCounts& items) {
  Json json = Json::object();
  for (const auto& [item, count] : items) {
    if (count > 0) json[world.items[item].name] = count;
  }
  return json;
}

}  // namespace smtroid
