// Makes an invariant say no more than it must. A closure tells of the whole world, though what bars
// a goal mostly lies in a few rooms. Elsewhere it may as well allow everything, and then Z3 has
// nothing to check there.
#pragma once

#include "region/model/invariant.h"
#include "solver/search/search_context.h"

namespace smtroid {

enum class Loosen {
  /// The invariant still shows where the player can get, and what progress they can make.
  Levels,
  /// It also takes in vertices and facts.
  Everything,
};

/// It holds every state that the invariant does, and is an invariant of the problem if that is one.
Invariant weakened(const SearchContext& context, const Invariant& invariant, Loosen loosen);

}  // namespace smtroid
