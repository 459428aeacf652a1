// Finds a helper, tech, numeric or weapon that is defined in terms of itself.
#pragma once

#include <optional>
#include <string>

#include "region/metroid/model/catalog.h"

namespace smtroid::metroid {

/// The longest chain of definitions, each using the next.
inline constexpr int kMaxDefinitionDepth = 400;
/// The same, counting the lists, `and`s and `or`s on the way too.
inline constexpr int kMaxNesting = 3 * kMaxDefinitionDepth;

struct Cycle {
  std::string name;
  std::string message;
};

/// Also reports a chain of definitions that is too deep to expand.
std::optional<Cycle> findCycle(const Catalog& catalog);

}  // namespace smtroid::metroid
