// `needs` with `vary` "tier". A tier sets numbers as well as techs, so each is a world of its own.
#pragma once

#include "queries/needs.h"

namespace smtroid {

/// Fills in the answer, which has its phrase. What the query's skill adds to its own tier, or takes
/// from it, applies to every tier.
void findLowestTier(const Question& question, Effort& effort, NeedsAnswer& answer);

}  // namespace smtroid
