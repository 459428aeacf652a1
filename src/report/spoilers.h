// The parts of a result that every format words in the same way, less what would give a seed away.
#pragma once

#include <string>

#include "src/report/rendering.h"

namespace smtroid {

/// Why the verdict is unknown.
std::string reasonShown(const Result& result, Spoilers spoilers);
/// How the answer differs from what the query expects.
std::string differenceShown(const Result& result, Spoilers spoilers);

}  // namespace smtroid
