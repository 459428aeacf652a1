// What a seed does not state. Some of it follows from the settings and the finds; of the rest, the
// worst is assumed.
#pragma once

#include "region/ocarina/read/logic.h"
#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

const Words& trialNames();

/// `drawn` names the random settings whose values the seed gives.
void fillInUnknowns(Seed& seed, const Logic& logic, const std::set<std::string>& drawn);

}  // namespace smtroid::ocarina
