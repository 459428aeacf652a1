// Spending, refilling and testing energy, reserves and ammo.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

RequirementId lowerSupplies(Lowering& lowering, need::Supplies::Op op, Supply supply, int amount);
RequirementId lowerAutoReserve(Lowering& lowering, const need::AutoReserve& trigger,
                               const Site& site);

RequirementId spendAmmo(Lowering& lowering, ResourceId ammo, int count);
/// Samus survives on her reserves what her regular energy cannot take.
RequirementId spendEnergy(Lowering& lowering, int amount);
/// Reserves that run in when energy reaches 0: at least 1 must be there, and at most `most` count.
RequirementId triggerReserves(Lowering& lowering, int most);
/// A manual refill that leaves the reserves empty. It needs no tech.
RequirementId emptyReservesIntoEnergy(Lowering& lowering);

}  // namespace smtroid::metroid
