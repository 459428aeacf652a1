// The flags of each command, declared once for the parser, the help, the manual and the shells.
#pragma once

#include <vector>

#include "queries/core/query_keys.h"
#include "src/cli/commands/commands.h"

namespace smtroid {

/// The query keys that the command takes as flags.
std::vector<QueryKey> keysOf(const Command& command);
std::vector<Flag> questionFlagsOf(const Command& command);
/// The command's own flags, and those that all share.
std::vector<Flag> otherFlagsOf(const Command& command);
/// Both of the above.
std::vector<Flag> flagsOf(const Command& command);

}  // namespace smtroid
