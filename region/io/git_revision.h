// Reads a folder as it was at a git revision. git is run directly, never through a shell.
#pragma once

#include <map>
#include <optional>
#include <string>

namespace smtroid {

struct Revision {
  std::string directory;
  std::string revision;
};

/// The parts of `DIR@REV`. Absent for a folder, or if what comes before no @ is one.
std::optional<Revision> splitRevision(const std::string& source);

/// The abbreviated name of the commit. Throws an InputError if git knows none.
std::string commitOf(const std::string& directory, const std::string& revision);

/// The text of each JSON file under the directory, by its path within it.
std::map<std::string, std::string> readJsonAtRevision(const std::string& directory,
                                                      const std::string& revision);

}  // namespace smtroid
