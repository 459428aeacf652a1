#include "solver/plan/portfolio.h"

#include <algorithm>

#include "solver/plan/planner.h"

namespace smtroid {
namespace {

using Attempts = std::vector<std::pair<PlanStage, PlanOptions>>;

Attempts attemptsFor(const Problem& problem, const PlanRequest& request) {
  constexpr int kFewRetries = 4;
  constexpr int kRetries = 12;
  constexpr int kManyRetries = 60;
  const IdSet<FactId> nothing;
  Attempts all;
  if (const auto& only = request.only) {
    // Without pickups the order seldom matters, and ways back are most of the planner's work.
    if (!problem.pickups)
      all.push_back({PlanStage::Direct, {.only = only, .hasty = true, .reckless = true}});
    all.push_back({PlanStage::Gathering, {.only = only, .retries = kFewRetries}});
    all.push_back({PlanStage::Gathering, {.only = only, .cautious = true, .retries = kFewRetries}});
    return all;
  }
  all.push_back({PlanStage::Direct, {.only = nothing, .hasty = true}});
  all.push_back({PlanStage::Gathering, {.retries = kRetries, .forages = isPlaythrough(problem)}});
  if (!problem.pickups)
    all.push_back({PlanStage::Wide, {.only = nothing, .width = Search::kExact}});
  all.push_back({PlanStage::Thorough, {.retries = kManyRetries, .greedy = true}});
  if (problem.targets.size() > 1) {
    all.push_back(
        {PlanStage::Thorough, {.retries = kManyRetries, .greedy = true, .roomiestFirst = true}});
  }
  all.push_back({PlanStage::Thorough, {.cautious = true, .retries = kManyRetries, .greedy = true}});
  all.push_back(
      {PlanStage::Thorough, {.retries = kManyRetries, .width = Search::kExact, .greedy = true}});
  return all;
}

}  // namespace

bool isToWin(const Problem& problem) {
  const World& world = *problem.world;
  const Target& goal = problem.targets.front();
  const auto* flag = std::get_if<HasFact>(&world.requirements[world.victory]);
  const auto winning = [&] { return Target::setting(world, flag->fact).steps; };
  return goal.test == world.victory ||
         (flag != nullptr && goal.steps == world.derived().get(winning));
}

std::optional<Route> planRoute(const SearchContext& context, const PlanRequest& request) {
  Planner planner(context);
  for (auto& [stage, options] : attemptsFor(context.problem(), request)) {
    if (stage < request.first || stage > request.last) continue;
    options.effort = request.labels;
    options.errandsFirst = request.errandsFirst;
    if (auto route = planner.plan(options)) return route;
  }
  return std::nullopt;
}

std::optional<Route> planRoute(const Problem& problem, const SearchEffort& effort,
                               const PlanRequest& request) {
  return planRoute(SearchContext(problem, effort), request);
}

bool outgrows(const Problem& problem, const Route& route, const HeadStarts& headStarts) {
  return !headStarts.empty() && std::ranges::any_of(route, [&](EdgeId edge) {
    return std::ranges::any_of(
        problem.gainsOf(problem.world->stepOf(edge), headStarts.front()->progress.facts),
        [&](FactId fact) { return problem.itemOf(fact) != kNo<ItemId>; });
  });
}

Gathering gatherAll(Problem problem, const SearchEffort& effort) {
  // No target can be met, so the walk does not end early.
  problem.targets.assign(1, {});
  const SearchContext context(problem, effort);
  Walk walk = Planner(context).absorbAll(Walker(context).start());
  return {std::move(walk.route), *std::ranges::max_element(walk.front)};
}

Route gatherBeyond(Problem problem, const SearchEffort& effort) {
  problem.targets.assign(1, {});
  const SearchContext context(problem, effort);
  Planner planner(context);
  std::optional<Walk> walk = planner.venture(Walker(context).start());
  return walk ? planner.absorbAll(std::move(*walk)).route : Route();
}

}  // namespace smtroid
