// Looks for evidence either way, cheapest method first. What it finds is only a proposal: a route
// still has to be replayed, and an invariant checked.
#pragma once

#include <string>
#include <variant>

#include "region/check/replay.h"
#include "region/model/invariant.h"
#include "region/support/deadline.h"

namespace smtroid {

struct Undecided {
  std::string reason;
};

using Proposal = std::variant<Route, Invariant, Undecided>;

struct EvaluatorPool;

struct ProposeOptions {
  /// Cut a route down to what the goal needs.
  bool trim = true;
  /// Do not start with a quick search for a route.
  bool expectNo = false;
  /// Spend a little more search on an invariant that is cheaper to check.
  bool refineLevels = true;
  /// If given, what like problems on the same world have taught. It is added to.
  EvaluatorPool* evaluators = nullptr;
};

/// With Problem::progressAtMost, an invariant holds for the whole range of starts, and a route is
/// from the least of them; if neither exists it is undecided.
Proposal propose(const Problem& problem, const Deadline& deadline,
                 const ProposeOptions& options = {});

}  // namespace smtroid
