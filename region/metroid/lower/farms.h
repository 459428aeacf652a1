// What enemies' drops give, on a farm or in passing.
//
// A farm refills each resource up to what `farmSeconds` of its cycles are expected to yield. Adding
// that amount instead would let a route farm twice in a row, and the time limit would mean nothing.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

/// `cycle` is what one cycle requires, lowered at a site that is farming.
RequirementId lowerFarm(Lowering& lowering, RequirementId cycle, const std::vector<Drops>& drops,
                        const Site& site);
RequirementId lowerCycleFrames(Lowering& lowering, const need::CycleFrames& frames,
                               const Site& site);
RequirementId lowerFarmReset(Lowering& lowering, const need::ResetRoom& reset, const Site& site);

/// The expected energy of that many drops, but no more than `most`.
RequirementId regainFromDrops(Lowering& lowering, const std::vector<Drops>& drops, int most,
                              const Site& site);

}  // namespace smtroid::metroid
