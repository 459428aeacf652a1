#include "solver/explain/blocked.h"

#include <algorithm>

#include "region/check/barriers.h"
#include "region/support/shrink.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

/// More would be no explanation.
constexpr std::size_t kMostWalls = 4;
/// Labels, for finding out which walls can be done without.
constexpr std::size_t kMostWork = 300'000;

/// For a no that turns on the order of things, which the closure forgets: the last barrier from
/// which even the closure finds no other way.
std::size_t lastTrap(const SearchContext& context, const Remedy& remedy,
                     const std::vector<Barrier>& barriers) {
  constexpr std::size_t kMostTried = 8;
  const SearchContext helped(remedy.problem, context.effort());
  const Route route = remedy.route.edges();
  Walker walker(helped);
  for (std::size_t tried = 1; tried <= std::min(barriers.size(), kMostTried); ++tried) {
    const Barrier& barrier = barriers[barriers.size() - tried];
    Walk walk = walker.start();
    walker.extend(walk, std::span(route).first(barrier.position));
    if (walker.finished(walk)) continue;
    walk.progress = barrier.progress;
    walk.front = {barrier.before};
    const Problem rest = restAfter(context, walk);
    const SearchContext onward(rest, context.effort());
    if (!Closure(onward).reachesGoal()) return barrier.position;
  }
  return barriers.front().position;
}

}  // namespace

std::vector<std::size_t> findWalls(const SearchContext& context, const Closure& plain,
                                   const Remedy& remedy) {
  const std::vector<Barrier> barriers = barriersOn(remedy.route, context.problem());
  if (barriers.empty()) return {};
  if (plain.reachesGoal()) return {lastTrap(context, remedy, barriers)};

  const auto edgeOf = [&](const Barrier& one) { return remedy.route.steps()[one.position].edge; };
  // Going along the route, a barrier that leads nowhere new is only a short cut.
  std::vector<Barrier> opening;
  Closure grown = plain;
  for (const Barrier& barrier : barriers) {
    if (!grown.reachesGoal() && grown.permit(edgeOf(barrier), barrier.after))
      opening.push_back(barrier);
  }
  if (opening.empty()) return {barriers.front().position};
  if (grown.reachesGoal() && opening.size() > 1) {
    std::size_t work = 0;
    opening = leastSubset(opening, [&](const std::vector<Barrier>& some) {
      if (some.empty() || work > kMostWork) return false;
      Closure closure = plain;
      for (const Barrier& barrier : some) closure.permit(edgeOf(barrier), barrier.after);
      work += closure.work() - plain.work();
      return closure.reachesGoal();
    });
  }
  std::vector<std::size_t> walls;
  for (const Barrier& barrier : opening) {
    if (walls.size() < kMostWalls) walls.push_back(barrier.position);
  }
  return walls;
}

}  // namespace smtroid
