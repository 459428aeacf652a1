// Formulas as nested lists, such as ["or", ["not", "fact f_Lever"], ["<=", "energy", 39]].
#pragma once

#include "region/io/user_json.h"
#include "solver/formulas.h"

namespace smtroid {

Json formulaToJson(const Terms& terms, TermId formula);
/// Throws an InputError unless it is a well-formed Boolean formula.
TermId readFormula(Terms& terms, const Json& formula);

}  // namespace smtroid
