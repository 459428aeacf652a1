// Asks questions as a user would, and gives back what a user would see.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "region/io/user_json.h"

namespace smtroid {
class Checker;
}

namespace smtroid::testing {

using Words = std::vector<std::string>;

/// Each list of folders is loaded once.
Checker& checkerFor(const std::vector<std::string>& data);
/// One of the data sets of gameDataPath.
Checker& realGame(const std::string& dataSet = "sm-current");

/// The result as `--format json` gives it. File names are relative to `folder`.
Json ask(Checker& checker, const Json& query, const std::string& folder = "");
/// The query is JSON text.
Json ask(Checker& checker, const char* query, const std::string& folder = "");

struct Run {
  int status;
  std::string out;
  std::string errors;
};
/// The whole program, with these arguments and this standard input.
Run run(const std::vector<std::string>& words, const std::string& input = "");

}  // namespace smtroid::testing
