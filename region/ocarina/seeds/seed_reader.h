// Reads a spoiler log, or a player's settings and finds.
#pragma once

#include "region/io/user_json.h"
#include "region/ocarina/read/logic.h"
#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

/// The seed without the parts of a log that say nothing about its logic. Null stays null.
Json essentialsOf(const Json& seed);

/// Takes what essentialsOf() gave. Throws an InputError that names the key at fault.
Seed readSeed(const Json& seed, const Logic& logic);

}  // namespace smtroid::ocarina
