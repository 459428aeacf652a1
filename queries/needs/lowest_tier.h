// `needs` with `vary` "tier". A tier sets numbers as well as techs, so each is a world of its own.
#pragma once

#include "queries/needs/needs.h"

namespace smtroid {

/// The same question at another tier. What the query's skill adds to its own tier, or takes from
/// it, applies to that one too.
Question atTier(const Question& question, const std::string& tier, Effort& effort);

/// Fills in the answer, which has its phrase.
void findLowestTier(const Question& question, Effort& effort, NeedsAnswer& answer);

}  // namespace smtroid
