// `--engine smt`: Z3 alone, with no search of ours. It is a second opinion for small worlds.
#pragma once

#include "queries/core/certifier.h"

namespace smtroid {

/// The route read from Spacer's counterexample, or else its invariant.
Support proposeByZ3(const Problem& problem, const Deadline& deadline);

}  // namespace smtroid
