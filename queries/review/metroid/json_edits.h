// Puts into words what differs between two versions of a strat or a definition.
#pragma once

#include <string>
#include <vector>

#include "region/io/user_json.h"

namespace smtroid::metroid {

/// Each is an object without its notes. There is a short phrase for each difference.
std::vector<std::string> editsOf(const Json& before, const Json& after);
/// What a strat needs and does, for one that only one version has.
std::vector<std::string> summaryOf(const Json& strat);

}  // namespace smtroid::metroid
