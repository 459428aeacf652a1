// Looking through formulas, and rewriting them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solver/smt/terms.h"

namespace smtroid {

bool isVariable(const Term& term);
bool isBoolean(const Terms& terms, TermId id);
/// As SMT-LIB spells it; empty for constants and variables.
const char* operatorName(Term::Op op);
/// Whether the term's `value` is one more operand, after its arguments.
bool hasConstantOperand(const Term& term);

/// Every term that the roots are made of, once, and each after its arguments.
std::vector<TermId> subtermsOf(const Terms& terms, std::span<const TermId> roots);

/// The term, which is no variable, made again through the functions that fold constants.
TermId folded(Terms& terms, const Term& term);

/// The formula of `source` made again in `terms`, with `valueOf(copy)` in place of each variable.
TermId copyInto(Terms& terms, const Terms& source, TermId formula,
                const std::function<TermId(TermId)>& valueOf);
/// The formula with `valueOf(variable)` in place of each variable.
TermId substitute(Terms& terms, TermId formula, const std::function<TermId(TermId)>& valueOf);

}  // namespace smtroid
