// Reads a folder as it was at a git revision. git is run directly, never through a shell.
#pragma once

#include <map>
#include <string>

namespace smtroid {

/// The text of each JSON file under the directory, by its path within it.
std::map<std::string, std::string> readJsonAtRevision(const std::string& directory,
                                                      const std::string& revision);

}  // namespace smtroid
