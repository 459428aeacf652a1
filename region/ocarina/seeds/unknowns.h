// What a seed does not state. Some of it follows from the settings and the finds; of the rest, the
// worst is assumed.
#pragma once

#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

const Words& trialNames();

/// A log that leaves out what a shuffled location holds, as a plandomizer file does, becomes a
/// player's seed.
void fillInUnknowns(std::vector<Seed>& seeds);

}  // namespace smtroid::ocarina
