// Holds hundreds of goals to a property at once, for one inventory. One search finds most of the
// routes, and one invariant rules out all the goals that are left.
#pragma once

#include "queries/inventories/goal_boxes.h"
#include "queries/prove/subjects.h"

namespace smtroid {

struct Survey {
  /// The phrases of the goals that ought to be possible and are not, and the other way round.
  std::vector<std::string> impossible;
  std::vector<std::string> possible;
  /// A route for each of `possible`, and then the proof for all the goals without a route.
  std::vector<Evidence> evidence;
  /// How many goals have a replayed route.
  std::size_t routes = 0;
};

/// The targets of `start` are to be met after each goal. Throws Interrupted if a goal is unknown.
Survey survey(const Problem& start, const std::vector<Subject>& subjects, Effort& effort);

}  // namespace smtroid
