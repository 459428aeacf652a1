// Makes the ways into softlocks short enough to follow. Most were found after gathering everything.
#pragma once

#include "queries/search/decide.h"
#include "queries/softlocks/ledger.h"

namespace smtroid {

/// Those with the most flags on their way in first, and then the longest. Such a way passes many of
/// the others.
std::vector<MomentId> farthestSuspects(const SoftlockLedger& ledger);

/// It stops at the deadline.
void shortenWaysIn(SoftlockLedger& ledger, Scout& scout, Effort& effort);

}  // namespace smtroid
