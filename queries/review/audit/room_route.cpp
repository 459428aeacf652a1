#include "queries/review/audit/room_route.h"

#include <algorithm>

namespace smtroid::audit {
namespace {

std::shared_ptr<const World> worldFor(const RouteGoal& goal) {
  auto world = std::make_shared<World>(goal.world);
  std::vector<Edge> edges(goal.edges.begin(), goal.edges.end());
  for (const Edge& edge : goal.world.edges()) {
    const Step& step = goal.world.steps[edge.step];
    // What a pickup gives is a guess here, and no route may rest on one.
    if (step.collects.empty() && goal.allowed(step)) edges.push_back(edge);
  }
  world->setEdges(std::move(edges));
  return world;
}

enum class Flags { AsGiven, Added };

/// With all else that does not stop the player from taking one of the edges.
Player enriched(const RouteGoal& goal, Player player, Flags flags) {
  const World& world = goal.world;
  const auto keepIfAble = [&](Player changed) {
    changed.levels = changed.progress.capacity;
    const auto takes = [&](const Edge& edge) { return passes(world, edge.requirement, changed); };
    if (std::ranges::any_of(goal.edges, takes)) player = std::move(changed);
  };
  for (const ItemId item : world.items.ids()) {
    const int plenty = playerWith(world, std::span(&item, 1), {}).progress.items[item];
    if (player.progress.items[item] >= plenty) continue;
    Player changed = player;
    setCount(world, changed, item, plenty);
    keepIfAble(std::move(changed));
  }
  for (const FactId fact : world.facts.ids()) {
    if (world.facts[fact].kind == Fact::Kind::Flag && flags == Flags::AsGiven) continue;
    Player changed = player;
    changed.progress.facts.insert(fact);
    keepIfAble(std::move(changed));
  }
  return player;
}

Problem startingAs(Problem problem, const Player& player) {
  problem.progress = player.progress;
  problem.levels = player.levels;
  return problem;
}

/// Replays the route for a player who has no more than it takes.
std::optional<Evidence> leanReplay(const std::shared_ptr<const World>& world,
                                   const Problem& problem, const Route& route) {
  std::vector<RequirementId> requirements;
  for (const EdgeId edge : route) requirements.push_back(world->edges()[edge].requirement);
  std::vector<ItemId> items = Mentions(*world, requirements).items;
  std::ranges::reverse(items);
  const Player lean =
      pared(*world, {problem.progress, problem.levels}, items, [&](const Player& player) {
        return tryReplay(startingAs(problem, player), route).has_value();
      });
  Problem leanProblem = startingAs(problem, lean);
  auto good = tryReplay(leanProblem, route);
  if (!good) return std::nullopt;
  return Evidence{"get through the room", std::move(leanProblem), Yes{std::move(*good)}, world};
}

}  // namespace

std::optional<Evidence> findRoomRoute(const RouteGoal& goal, const Player& taker,
                                      const RoomSearch& search, const Deadline& deadline) {
  const std::shared_ptr<const World> world = worldFor(goal);
  Problem problem;
  problem.world = world.get();
  problem.placement = Placement(world->locations.size(), kNo<ItemId>);
  problem.from = goal.outside;
  Target target;
  for (const Edge& edge : goal.edges) target.steps.insert(edge.step);
  problem.targets.assign(static_cast<std::size_t>(goal.times), target);

  for (const Flags flags : {Flags::AsGiven, Flags::Added}) {
    Player player = enriched(goal, taker, flags);
    // First with nothing carried in, which is easier to follow.
    for (const Levels& levels : {fullLevels(*world, player.progress), player.progress.capacity}) {
      player.levels = levels;
      problem = startingAs(std::move(problem), player);
      if (const auto route = search.findRoute(problem, deadline))
        return leanReplay(world, problem, *route);
    }
  }
  return std::nullopt;
}

}  // namespace smtroid::audit
