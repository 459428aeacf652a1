#include "solver/search/walk.h"

#include <algorithm>

#include "region/check/interpreter.h"

namespace smtroid {
namespace {

/// Fights with no refill between them leave thousands of mixes of ammo, and a few dozen do as well.
void thinOut(Front& front, std::size_t width, const Wealth& wealth) {
  if (front.size() <= width) return;
  std::ranges::stable_sort(front, std::greater<>(), wealth);
  Front kept(front.begin(), front.begin() + static_cast<std::ptrdiff_t>(width / 2));
  for (const ResourceId id : IdRange<ResourceId>(0, kMaxResources))
    addToFront(kept, *std::ranges::max_element(front, {}, [&](auto& one) { return one[id]; }));
  front = std::move(kept);
}

}  // namespace

Problem restAfter(const SearchContext& context, const Walk& walk) {
  Problem rest = context.problem();
  rest.from = walk.at;
  rest.progress = walk.progress;
  rest.progressAtMost.reset();
  rest.levels = *std::ranges::max_element(walk.front, {}, context.wealth);
  rest.targets.erase(rest.targets.begin(),
                     rest.targets.begin() + static_cast<std::ptrdiff_t>(walk.targetsMet));
  return rest;
}

Walk Walker::start() {
  const Problem& problem = context_.problem();
  Walk walk{{}, problem.from, problem.progress, {problem.levels}};
  evaluator_.assume(walk.progress);
  meetTargetsHere(walk);
  return walk;
}

bool Walker::extend(Walk& walk, std::span<const EdgeId> edges, const IdSet<FactId>& ignored) {
  const World& world = context_.world();
  evaluator_.assume(walk.progress);
  for (const EdgeId id : edges) {
    if (finished(walk)) break;
    const Edge& edge = world.edges()[id];
    const bool marked = context_.kindOf(edge.step) == SearchContext::Kind::Marked;
    if (edge.from != walk.at) return false;
    if (marked && isRedundant(walk, edge)) continue;
    Front front = walk.front;
    evaluator_.apply(edge.requirement, front);
    if (front.empty()) return false;
    thinOut(front, width_, context_.wealth);
    walk.front = std::move(front);
    walk.at = edge.to;
    walk.route.push_back(id);
    if (marked) {
      gainFacts(walk, world.steps[edge.step], ignored);
      if (context_.problem().targets[walk.targetsMet].steps.contains(edge.step)) ++walk.targetsMet;
    }
    meetTargetsHere(walk);
  }
  return true;
}

bool Walker::isRedundant(const Walk& walk, const Edge& edge) const {
  const Step& step = context_.world().steps[edge.step];
  if (edge.from != edge.to || step.sets.empty()) return false;
  const Fact::Kind opened = context_.world().facts[step.sets.front()].kind;
  const bool onlyOpens =
      opened == Fact::Kind::Lock || (opened == Fact::Kind::Door && step.implicit);
  return onlyOpens && walk.progress.facts.contains(step.sets.front());
}

void Walker::gainFacts(Walk& walk, const Step& step, const IdSet<FactId>& ignored) {
  const Problem& problem = context_.problem();
  problem.forEachFact(step, [&](FactId fact) {
    if (walk.progress.facts.contains(fact) || ignored.contains(fact)) return;
    walk.progress.gain(*problem.world, problem.placement, fact);
    evaluator_.assume(walk.progress);
    const ItemId item = context_.problem().itemOf(fact);
    if (item == kNo<ItemId>) return;
    for (Levels& levels : walk.front) {
      levels = levelsAfterPickup(problem.world->items[item], walk.progress, levels);
    }
  });
}

void Walker::meetTargetsHere(Walk& walk) {
  while (!finished(walk)) {
    const Target& target = context_.problem().targets[walk.targetsMet];
    if (!target.vertices.contains(walk.at)) return;
    Front meeting;
    for (const Levels& levels : walk.front) {
      if (SearchContext::meets(target, walk.at, levels, evaluator_)) meeting.push_back(levels);
    }
    if (meeting.empty()) return;
    walk.front = std::move(meeting);
    ++walk.targetsMet;
  }
}

}  // namespace smtroid
