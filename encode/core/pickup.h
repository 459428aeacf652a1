// What picking up an item does to capacities and levels, as formulas.
#pragma once

#include <optional>

#include "encode/core/requirement_encoder.h"

namespace smtroid {

/// Changes both for where `happens` holds. The levels lie within the capacities. `ceiling` is where
/// a capacity stops growing, and can be left out if it cannot get that far.
void encodePickup(Terms& terms, const Item& item, TermId happens, LevelTerms& capacities,
                  LevelTerms& levels, std::optional<int> ceiling = {});

}  // namespace smtroid
