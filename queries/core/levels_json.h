// Resource levels as queries and results write them: {"energy": 99, "flashSuit": false}.
#pragma once

#include <utility>
#include <vector>

#include "region/io/user_json.h"
#include "region/model/world.h"

namespace smtroid {

using NamedLevels = std::vector<std::pair<ResourceId, int>>;

/// The pools and states that the object names.
NamedLevels readLevels(const World& world, const Json& object);
/// It may name only pools.
NamedLevels readCapacities(const World& world, const Json& object);
/// The pools and states that the list names.
std::vector<ResourceId> readResources(const World& world, const Json& names);
/// Lower bounds, which may also be on totals.
std::vector<AtLeast> readBounds(const World& world, const Json& object);
Json levelsToJson(const World& world, const Levels& levels);

}  // namespace smtroid
