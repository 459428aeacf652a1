// What a seed's settings tell a player about where items lie.
#pragma once

#include "region/model/shuffle.h"
#include "region/ocarina/lower/lower_world.h"

namespace smtroid::ocarina {

Shuffle describeShuffle(const std::vector<PlayerWorld>& worlds, const Lowered& lowered);

}  // namespace smtroid::ocarina
