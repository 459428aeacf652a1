// The Ridley fight, whose cost the manual gives only in prose.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId lowerRidleyKill(Lowering& lowering, const need::RidleyKill& kill);

}  // namespace smtroid::metroid
