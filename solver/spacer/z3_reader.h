// Turns Z3's formulas back into our terms. Only solver/ may include this.
#pragma once

#include <z3++.h>

#include <map>

#include "solver/smt/terms.h"

namespace smtroid {

/// `known` gives the terms for the formula's variables, by Z3's id of each. Throws Interrupted for
/// anything beyond linear integer arithmetic without quantifiers.
TermId readZ3Formula(Terms& terms, const z3::expr& formula, std::map<unsigned, TermId> known);

}  // namespace smtroid
