// Reads a spoiler log, or a player's settings and finds.
#pragma once

#include "region/io/user_json.h"
#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

inline constexpr int kMaxWorlds = 32;

/// The seed without the parts of a log that say nothing about its logic. Null stays null.
Json essentialsOf(const Json& seed);

using LogicSource = std::function<const Logic&(Logic::Ways)>;

/// One for each world. Takes what essentialsOf() gave, and the rules that the query names, if it
/// does. Throws an InputError that names the key at fault.
std::vector<Seed> readSeed(const Json& seed, const std::string& rules, const LogicSource& logic);

}  // namespace smtroid::ocarina
