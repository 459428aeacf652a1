// Finds out why an optimistic route is no real one.
#pragma once

#include <optional>

#include "solver/relax/layers.h"

namespace smtroid {

/// The fact, not yet tracked, that the route most plainly cheated on. Absent if there is none left,
/// in which case the route rests on something that is not modelled.
std::optional<FactId> factToTrack(const SearchContext& context, const Escape& escape,
                                  const IdSet<FactId>& tracked);

}  // namespace smtroid
