// What could be added to a player's progress, by kind.
#pragma once

#include <initializer_list>

#include "solver/explain/addition.h"

namespace smtroid {

struct Candidates {
  /// Those that some of the requirements test, and that `held` lacks.
  Additions equipment;
  Additions tricks;
  Additions flags;
  /// Locks, doors and locations: the facts that no query can simply give.
  Additions openings;
  /// Every resource that is carried or not, such as a suit gained by a trick.
  Additions states;

  static Candidates testedBy(const World& world, std::vector<RequirementId> requirements,
                             const Progress& held);
};

Additions joined(std::initializer_list<Additions> parts);

}  // namespace smtroid
