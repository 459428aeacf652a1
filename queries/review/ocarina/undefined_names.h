// Names that nothing defines. What the logic files do not define must be in the Python of the
// checkout. Without one, it must be in the built-in tables, and a finding is only a warning.
#pragma once

#include "queries/review/ocarina/rule_book.h"

namespace smtroid::ocarina::review {

void findUndefinedNames(const std::vector<DataFolder>& folders, const RuleBook& book,
                        audit::Report& report);

}  // namespace smtroid::ocarina::review
