// Whether two results say the same, whatever evidence each gives for it.
#pragma once

#include <string>

#include "region/io/user_json.h"

namespace smtroid {

/// The first difference in the verdict or a list, in words; empty if there is none. Lists may be in
/// any order.
std::string differenceOfLists(const Json& saved, const Json& now);

/// The first of the other statements of `saved` that `now`, which was made of its evidence, does
/// not bear out.
std::string differenceOfStatements(const Json& saved, const Json& now);
/// The same for how it describes that evidence.
std::string differenceOfDescriptions(const Json& saved, const Json& now);

/// Whether its `blocked` is evidence. In release 0.1.0 it was not.
bool namesItsFixes(const Json& saved);

}  // namespace smtroid
