// The same question for a player of another tier.
#pragma once

#include "queries/core/question.h"

namespace smtroid {

/// The keys are those of a query that has been read. What its skill adds to its own tier, or takes
/// from it, applies to the other as well.
Question readAtTier(Json& keys, Game& game, const std::string& tier);

}  // namespace smtroid
