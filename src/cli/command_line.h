// The command line: its flags, each declared once, and the help that comes of them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/cli/commands/commands.h"

namespace smtroid {

/// `words` follow the command's name. Absent if they ask for help. Throws an InputError.
std::optional<Invocation> parseCommandLine(const Command& command,
                                           const std::vector<std::string>& words);

std::string commandHelp(const Command& command);
std::string programHelp();

}  // namespace smtroid
