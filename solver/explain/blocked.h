// Which of the steps that a remedy opens are the real walls. Its route also uses it for short cuts,
// and for trips that no win needs.
#pragma once

#include "solver/explain/remedies.h"
#include "solver/relax/closure.h"

namespace smtroid {

/// Positions in the remedy's route, in order. `plain` is the closure of the context's problem.
std::vector<std::size_t> findWalls(const SearchContext& context, const Closure& plain,
                                   const Remedy& remedy);

}  // namespace smtroid
