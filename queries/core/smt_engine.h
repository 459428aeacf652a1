// `--engine smt`: Z3 alone, with no search of ours. It is a second opinion for small worlds.
#pragma once

#include <variant>

#include "encode/invariant/formula_invariant.h"
#include "solver/proposals.h"

namespace smtroid {

/// As propose(), but with the route read from Spacer's counterexample, or else its invariant.
std::variant<Proposal, FormulaInvariant> proposeByZ3(const Problem& problem,
                                                     const Deadline& deadline);

}  // namespace smtroid
