// From what the player was told to what that leaves open. A hint that what was already found
// explains says no more, and a required item is any that the others cannot replace.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "queries/core/evidence.h"
#include "queries/go_mode/knowledge.h"
#include "queries/go_mode/player_view.h"

namespace smtroid {

struct HintConstraints {
  std::vector<HintConstraint> constraints;
  /// For each constraint, the index of its hint.
  std::vector<std::size_t> hints;
  /// An item is taken to be required unless a route does without it. That only adds placements, so
  /// it needs a proof only where a no rests on it.
  struct Presumption {
    std::string subject;
    Problem problem;
  };
  std::map<ItemId, Presumption> requiredInPool;
  /// An item which the player has seen, and which may be what a hint meant.
  std::vector<Presumption> requiredAndSeen;
  std::vector<Evidence> dispensable;
};

/// May offer a route for the problem.
using RouteFinder = std::function<std::optional<Route>(const Problem&)>;

/// Throws an InputError, with the cause, if no placement is consistent with the hints.
HintConstraints constraintsFrom(const std::vector<Hint>& hints, const Question& question,
                                const PlayerView& view, const RouteFinder& findRoute,
                                const Deadline& deadline);

/// Throws the InputError for contradictory knowledge.
[[noreturn]] void contradiction(const std::string& cause);

}  // namespace smtroid
