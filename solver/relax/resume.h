// A tracker asks the same thing again after each pickup. The closure that barred the way last time
// is built again in one round, since all the progress that it came to can be taken for granted.
#pragma once

#include <optional>

#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "solver/effort.h"

namespace smtroid {

class SearchContext;
struct LayerPolicy;

/// The invariant came of the policy.
void rememberClosure(const SearchContext& context, LayerPolicy policy, const Invariant& invariant);

/// Absent unless the player has only gained since the last one, and is still barred. Its layers
/// depend on what was asked before, so it is no evidence to show or save.
std::optional<Invariant> resumeClosure(const SearchContext& context);

/// The start with the targets of the last closure, if that can be resumed from there.
std::optional<Problem> lastBarredFrom(const Problem& start, const SearchEffort& effort);
/// As resumeClosure(), for a problem that may turn out not to be asked. So it is also absent if the
/// search is cut short.
std::optional<Invariant> tryResuming(const Problem& problem, const SearchEffort& effort);

}  // namespace smtroid
