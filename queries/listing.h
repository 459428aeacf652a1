// `list`: the names that queries can use.
#pragma once

#include <string>
#include <vector>

#include "region/game.h"

namespace smtroid {

/// Such as "rooms" and "locks".
std::vector<std::string> listableKinds();

/// One object for each thing, with its `name` first. The setup decides what lies at each location,
/// and which techs and notables are on.
Json listOf(Game& game, const Setup& setup, const std::string& kind);

}  // namespace smtroid
