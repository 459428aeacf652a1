// Where the tests find clones of other projects, with their history.
#pragma once

#include <algorithm>

#include "tests/support/paths.h"

namespace smtroid::testing {

/// For "OWNER/NAME" on GitHub: the folder OWNER/NAME or OWNER+NAME/repo under the one that
/// SMTROID_REPOSITORIES names. Empty if there is none.
inline std::string repositoryPath(const std::string& name) {
  const char* root = std::getenv("SMTROID_REPOSITORIES");
  if (root == nullptr) return "";
  std::string flat = name;
  std::ranges::replace(flat, '/', '+');
  for (const std::string& folder : {name, flat + "/repo"}) {
    const std::filesystem::path path = std::filesystem::absolute(root) / folder;
    if (is_directory(path)) return path.string();
  }
  return "";
}

}  // namespace smtroid::testing

/// Such a test may skip even in CI.
#define REQUIRE_REPOSITORY(name)                                 \
  SKIP_UNLESS(!::smtroid::testing::repositoryPath(name).empty(), \
              "a whole git history (put " + std::string(name) + " under SMTROID_REPOSITORIES)")
