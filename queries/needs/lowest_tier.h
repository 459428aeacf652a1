// `needs` with `vary` "tier".
#pragma once

#include "queries/needs/needs.h"

namespace smtroid {

/// Fills in the answer, which has its phrase.
void findLowestTier(const NeedsQuestion::Tiers& asked, Effort& effort, NeedsAnswer& answer);

}  // namespace smtroid
