// Reads the modes of a step.
#pragma once

#include <algorithm>
#include <vector>

#include "region/model/world.h"

namespace smtroid {

/// Those that say something: a key of which the step allows several values is left out.
inline std::vector<const Mode*> modesOf(const World& world, const Step& step) {
  std::vector<const Mode*> all;
  for (std::size_t bit = 0; bit < world.modes.size(); ++bit) {
    if (((step.modes >> bit) & 1U) != 0) all.push_back(&world.modes[bit]);
  }
  std::vector<const Mode*> settled;
  for (const Mode* mode : all) {
    if (std::ranges::count(all, mode->key, &Mode::key) == 1) settled.push_back(mode);
  }
  return settled;
}

}  // namespace smtroid
