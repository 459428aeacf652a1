// Whether one version of the logic lets some player reach a location that the other does not.
#pragma once

#include <variant>

#include "queries/review/audit/request.h"
#include "queries/review/ocarina/world_graph.h"

namespace smtroid::ocarina::review {

struct Surplus {
  /// It holds nothing that it could do without, and what it does not name is off.
  audit::Witness player;
  std::vector<std::string> locations;
  /// That the other version does not let this player reach them.
  audit::Refuted proof;
};

/// Locations that `ours` reaches and `theirs` does not, or the proof that there are none in any
/// case. Both must define the same nodes. Throws Interrupted if it is not settled.
std::variant<Surplus, audit::Refuted> surplusOf(const Definitions& ours, const Definitions& theirs,
                                                Inputs& inputs, const audit::Request& request);

}  // namespace smtroid::ocarina::review
