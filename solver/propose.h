// Looks for evidence either way, cheapest method first. What it finds is only a proposal: a route
// still has to be replayed, and an invariant checked.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "region/check/replay.h"
#include "region/model/invariant.h"
#include "solver/plan/portfolio.h"

namespace smtroid {

struct Undecided {
  std::string reason;
};

using Proposal = std::variant<Route, Invariant, Undecided>;

struct ProposeOptions {
  /// Cut a route down to what the goal needs.
  bool trim = true;
  /// And make it one that a person would follow.
  bool polish = true;
  /// Do not start with a quick search for a route.
  bool expectNo = false;
  /// Spend a little more search on an invariant that is cheaper to check. Without it, the invariant
  /// may depend on the effort's earlier searches.
  bool simplify = true;
  /// More problems with the same start follow.
  bool inALoop = false;
  HeadStarts headStarts{};
};

/// With Problem::progressAtMost, an invariant holds for the whole range of starts, and a route is
/// from the least of them; if neither exists it is undecided.
Proposal propose(const Problem& problem, const SearchEffort& effort,
                 const ProposeOptions& options = {});

/// Leaves in the effort's memory what a loop from the problem's start will need. Only walks, plans
/// and scouts may use that memory meanwhile.
void prepareLoop(const Problem& problem, const SearchEffort& effort);

inline constexpr std::size_t kQuickLabels = 400'000;
/// A route if one is found by expanding about so many labels. Its absence shows nothing.
std::optional<Route> quickRoute(const Problem& problem, const SearchEffort& effort,
                                std::size_t labels = kQuickLabels);
/// The closure, if that is an invariant. Its absence shows nothing.
std::optional<Invariant> quickInvariant(const Problem& problem, const SearchEffort& effort);
/// Whether there is such an invariant. That can be known before it is built.
bool hasQuickInvariant(const Problem& problem, const SearchEffort& effort);
/// For one of those, another that is cheaper to check.
Invariant simplified(const Problem& problem, Invariant closure, const SearchEffort& effort);

}  // namespace smtroid
