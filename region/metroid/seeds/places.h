// Randomizers name places by ids; our own seeds, which people read, name them in words.
#pragma once

#include <fmt/core.h>

#include <string>

#include "region/metroid/model/data.h"
#include "region/support/error.h"

namespace smtroid::metroid {

inline constexpr int kLandingSite = 8;
inline constexpr int kShip = 5;
inline constexpr int kClimb = 11;

inline NodeRef requireNode(const Data& data, int room, int node) {
  const auto found = data.findNode(room, node);
  if (!found) {
    throw InputError(fmt::format(
        "the data has no node {} in a room {}; does --data name all of sm-json-data?", node, room));
  }
  return *found;
}

/// "Room/Node".
inline std::string placeName(const Data& data, NodeRef ref) {
  return data.rooms[ref.room]->name + "/" + data.node(ref).name;
}

}  // namespace smtroid::metroid
