// How a search with progress fixed gets past edges that would change it.
#pragma once

#include "solver/search/search.h"

namespace smtroid {

struct AnyStep {
  bool operator()(StepId /*unused*/) const { return true; }
};

/// For the planner, whose evaluator is exact. It follows an edge whose new facts can do no harm
/// without counting on them, except in the very next step: that gets it through a door or a lock by
/// paying every time. `onMarked` sees each marked edge first whose step is `ofInterest`, and
/// returns true to stop.
template <class OnMarked, class OfInterest = AnyStep>
bool expandExactly(const SearchContext& context, Search& search, LabelId label,
                   Evaluator& evaluator, OnMarked&& onMarked, OfInterest ofInterest = {}) {
  const World& world = context.world();
  const auto isHarmless = [&](const Step& step) {
    bool harmless = step.kind != Step::Kind::Take;
    context.problem().forEachFact(step, [&](FactId fact) {
      harmless = harmless && (evaluator.least().facts.contains(fact) || !context.mayHarm(fact));
    });
    return harmless;
  };
  const auto opensSomething = [&](const Step& step) {
    return !step.sets.empty() && world.facts[step.sets.front()].kind != Fact::Kind::Flag &&
           !evaluator.least().facts.contains(step.sets.front());
  };
  // A boss can take a millisecond to work out.
  const auto matters = [&](const Edge& edge) {
    if (context.kindOf(edge.step) != SearchContext::Kind::Marked) return true;
    const Step& step = world.steps[edge.step];
    return evaluator.mayPass(edge.requirement) &&
           (isHarmless(step) || opensSomething(step) || ofInterest(edge.step));
  };

  const auto take = [&](LabelId from, EdgeId edge, const Front& front) {
    if (ofInterest(world.edges()[edge].step) && onMarked(from, edge, front)) return true;
    if (isHarmless(world.stepOf(edge))) search.follow(from, edge, front);
    return false;
  };
  const auto goThrough = [&](LabelId opened, const Step& step) {
    evaluator.suppose(step.sets);
    const WorldIndex::FactMask mask = WorldIndex::maskOf(world, step.sets.front());
    const auto testsIt = [&](const Edge& edge) {
      return (context.index().factsTested[edge.requirement] & mask) != 0;
    };
    const bool stop = search.tryEdges(opened, testsIt, evaluator, take);
    evaluator.suppose({});
    return stop;
  };

  return search.tryEdges(
      label, matters, evaluator, [&](LabelId from, EdgeId edge, const Front& front) {
        if (take(from, edge, front)) return true;
        const Step& step = world.stepOf(edge);
        return opensSomething(step) && std::ranges::any_of(front, [&](const Levels& levels) {
                 return goThrough(search.waypoint(world.edges()[edge].to, levels, from, edge),
                                  step);
               });
      });
}

/// The same, where no marked edge is of interest.
inline void expandExactly(const SearchContext& context, Search& search, LabelId label,
                          Evaluator& evaluator) {
  expandExactly(
      context, search, label, evaluator, [](LabelId, EdgeId, const Front&) { return false; },
      [](StepId) { return false; });
}

/// For layers, whose evaluator is optimistic. What the step's pickups may leave, where `most` is
/// the most that is held afterwards. One that `may` or may not have been taken fills its resource,
/// as it would if it could be taken again and again.
void applyPickups(const SearchContext& context, const Step& step, const Evaluator& before,
                  const Progress& most, Front& front);

}  // namespace smtroid
