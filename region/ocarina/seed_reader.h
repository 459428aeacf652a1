// Reads a spoiler log, or a player's settings and finds.
#pragma once

#include "region/ocarina/logic.h"
#include "region/ocarina/seed.h"
#include "region/user_json.h"

namespace smtroid::ocarina {

/// The seed without the parts of a log that say nothing about its logic. Null stays null.
Json essentialsOf(const Json& seed);

/// Takes what essentialsOf() gave. Throws an InputError that names the key at fault.
Seed readSeed(const Json& seed, const Logic& logic);

}  // namespace smtroid::ocarina
