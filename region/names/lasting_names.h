// Names for facts and vertices that are made of the data's own ids and names. Unlike our indices
// they outlast a change in the order of strats or files, so saved evidence is written in them.
// A name that repeats gets " #2", " #3" and so on.
#pragma once

#include <string>
#include <vector>

#include "region/model/world.h"

namespace smtroid {

const IdVector<FactId, std::string>& lastingFactNames(const World& world);

/// The names that tell each vertex from the others of its place; the first is the one to save.
/// A player who stands is named by the room's state, and one who is passing through a door by each
/// strat that leaves that way.
const IdVector<VertexId, std::vector<std::string>>& lastingVertexNames(const World& world);

}  // namespace smtroid
