// VARIA's areas, as far as a seed has them.
#pragma once

#include <string>
#include <vector>

#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {

struct Area {
  std::string name;
  /// How many map tiles VARIA counts in it.
  int tiles = 0;
  /// By id, without those that the seed shuts for good.
  std::vector<int> rooms;
};

/// Without Ceres and Tourian, and without those that the minimizer has left out.
std::vector<Area> areasOf(const Draft& draft);

}  // namespace smtroid::metroid::varia
