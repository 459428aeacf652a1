// What `--version` prints.
#pragma once

#include <string>

namespace smtroid {

/// "smtroid 0.1.0 (Z3 4.8.12)".
std::string versionLine();

}  // namespace smtroid
