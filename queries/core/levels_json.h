// Resource levels as queries and results write them: {"energy": 99, "flashSuit": false}.
#pragma once

#include <utility>
#include <vector>

#include "region/io/user_json.h"
#include "region/model/world.h"

namespace smtroid {

/// The pools that the object names and, if `withStates`, the states.
std::vector<std::pair<ResourceId, int>> readLevels(const World& world, const Json& object,
                                                   bool withStates);
/// Lower bounds, which may also be on totals.
std::vector<AtLeast> readBounds(const World& world, const Json& object);
Json levelsToJson(const World& world, const Levels& levels);

}  // namespace smtroid
