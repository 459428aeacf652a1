// Reads a seed's settings from wherever it gives them: a preset, a settings string, or by name.
#pragma once

#include "region/io/user_json.h"
#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

/// Throws an InputError, which names both, unless the tables are of that version and fork.
void requireVersion(const std::string& version, const Tables& tables);

/// Sets the seed's settings and starting items. `tricks` are those that the logic tests.
void readSettings(const Json& json, std::size_t worlds,
                  const std::set<std::string, std::less<>>& tricks, Seed& seed);

}  // namespace smtroid::ocarina
