// A data set of one room, written in a few lines, for `audit` and `diff`.
//
// The room has the nodes 1 Left Door, 2 Right Door and 3 Ledge, which the strat "Climb" leads to
// from 1, and the obstacle A, which "Break" clears there.
#pragma once

#include <string>
#include <vector>

#include "region/io/user_json.h"
#include "tests/support/paths.h"

namespace smtroid::testing {

/// Writes the data set to a subfolder, and returns its path. `strats` is the inside of a JSON list,
/// and `patch` is merged into the room.
std::string writeLoneRoom(const ScratchFolder& folder, const std::string& name,
                          const std::string& strats, const std::string& patch = "{}");

/// The findings that the command prints as JSON. Throws if it reports bad input or `unknown`.
Json findingsOf(std::vector<std::string> words);
/// "kind severity strat" for each, or for a diff "change from-to".
std::vector<std::string> outlinesOf(const Json& findings);

}  // namespace smtroid::testing
