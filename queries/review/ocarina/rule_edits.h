// What was edited in a rule, and in the helpers that it calls, in the files' own words.
#pragma once

#include "queries/review/ocarina/rule_book.h"

namespace smtroid::ocarina::review {

/// Whether they differ at most in spaces and needless brackets.
bool readAlike(const Rule& before, const Rule& after);

/// Either access is null if its version lacks it.
audit::StratEdit editOf(const Access* before, const RuleBook& oldBook, const Access* after,
                        const RuleBook& newBook);

}  // namespace smtroid::ocarina::review
