// Runs the built program as its own process, for tests of the environment and the current folder.
#pragma once

#include <string>

#include "tests/support/asking.h"

namespace smtroid::testing {

/// Runs the command line with sh in `folder`, with `smtroid` on the path and SMTROID_DATA unset.
Run shell(const std::string& folder, const std::string& commandLine);

}  // namespace smtroid::testing
