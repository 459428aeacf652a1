// The steps of another player's route that this player cannot take.
#pragma once

#include "region/check/replay.h"

namespace smtroid {

struct Barrier {
  /// In the route, from 0.
  std::size_t position;
  /// What the player has on coming to it.
  Progress progress;
  Levels before;
  /// What the other has after it, as far as this player could hold that.
  Levels after;
};

/// The player follows the route from the problem's start, and is helped over each barrier. An item
/// that they may not pick up stays where it is.
std::vector<Barrier> barriersOn(const ReplayedRoute& route, const Problem& problem);

}  // namespace smtroid
