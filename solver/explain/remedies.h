// Small additions that would turn a no into a yes.
#pragma once

#include <optional>

#include "region/check/replay.h"
#include "region/model/explanation.h"
#include "region/support/deadline.h"

namespace smtroid {

struct Remedy {
  Additions additions;
  /// The problem with the additions, and a route that solves it.
  Problem problem;
  ReplayedRoute route;
  /// The positions in the route of the steps that make the difference.
  std::vector<std::size_t> walls{};
};

struct Remedies {
  /// Each is enough by itself. The smallest come first, and pickups last.
  std::vector<Remedy> remedies;
  /// Even the optimistic search finds no way with everything added.
  bool hopeless = false;
};

/// The work is limited by counts, so the outcome is the same on every machine. At the deadline it
/// returns what it has. Added expansions leave the levels of `unfilled` as they are.
Remedies findRemedies(const Problem& problem, const IdSet<ResourceId>& unfilled,
                      const Deadline& deadline);

/// Some of the pool, with nothing to spare that the planner can find. It prefers the earlier.
/// Throws Interrupted at the deadline.
std::optional<Remedy> leastOf(const Additions& pool, const Problem& problem,
                              const IdSet<ResourceId>& unfilled, const Deadline& deadline);

}  // namespace smtroid
