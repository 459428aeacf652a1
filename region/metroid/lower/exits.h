// What an exit condition implies, whichever entrance follows it.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

/// The crossing asks for all of this again, with the costs. So this only tests, and serves a strat
/// that has done something by the time it is at the door.
RequirementId impliedByExit(Lowering& lowering, const Strat& strat, const Site& site);

}  // namespace smtroid::metroid
