// The ways in which the planner is tried, cheapest first. A failure proves nothing.
#pragma once

#include <memory>
#include <optional>

#include "region/check/replay.h"
#include "solver/effort.h"

namespace smtroid {

enum class PlanStage {
  /// Straight for the goal.
  Direct,
  /// Making progress on the way.
  Gathering,
  /// Straight for the goal with every trade-off kept, for a player with nothing to spare.
  Wide,
  /// Taking everything that is safe first, with many retries.
  Thorough,
};

struct PlanRequest {
  PlanStage first = PlanStage::Direct;
  PlanStage last = PlanStage::Thorough;
  /// If it is known, the progress that the route needs.
  std::optional<IdSet<FactId>> only{};
  /// With that, pickups and bosses go before the other flags.
  bool errandsFirst = false;
  /// The most labels that one attempt may expand.
  std::size_t labels = 2'000'000;
};

/// Whether the first target is to beat the game.
bool isToWin(const Problem& problem);
inline bool isPlaythrough(const Problem& problem) { return problem.pickups && isToWin(problem); }

class SearchContext;
std::optional<Route> planRoute(const SearchContext& context, const PlanRequest& request);
std::optional<Route> planRoute(const Problem& problem, const SearchEffort& effort,
                               const PlanRequest& request);

/// Where a search for many routes sets out from.
struct Outset {
  Route prefix{};
  /// After the prefix, all the progress that has a way back is made.
  bool gathers = false;
  /// If it is known, a way on from the prefix to the goal.
  Route ending{};
};

/// Walks from a problem's start that have made all the progress that was safe, the likeliest first.
/// What is left to plan from there is short.
struct Walk;
using HeadStarts = std::vector<std::shared_ptr<const Walk>>;

/// Whether the route takes a pickup that the likeliest of them lacks.
bool outgrows(const Problem& problem, const Route& route, const HeadStarts& headStarts);

/// A route that makes all the progress from which there is a way back, whatever the targets.
struct Gathering {
  Route route;
  /// The most that it can leave.
  Levels levels;
};
Gathering gatherAll(Problem problem, const SearchEffort& effort);
/// The same after the one-way progress that leaves the most room. Empty if there is none.
Route gatherBeyond(Problem problem, const SearchEffort& effort);

}  // namespace smtroid
