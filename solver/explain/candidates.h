// What could be added to a player's progress, by kind.
#pragma once

#include <functional>
#include <initializer_list>

#include "region/model/explanation.h"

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

/// A subset that still suffices, with nothing to spare in its members or their counts. It prefers
/// the earlier candidates. All of them together must suffice.
Additions shrink(const Additions& candidates,
                 const std::function<bool(const Additions&)>& suffices);

}  // namespace smtroid
