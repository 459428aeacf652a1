// How a search with progress fixed gets past edges that would change it.
#pragma once

#include "solver/search/search.h"

namespace smtroid {

/// For the planner, whose evaluator is exact. It follows an edge whose new facts can do no harm
/// without counting on them, except in the very next step: that gets it through a door or a lock by
/// paying every time. `onMarked` sees each marked edge first, and returns true to stop.
template <class OnMarked>
bool expandExactly(const SearchContext& context, Search& search, LabelId label,
                   Evaluator& evaluator, OnMarked&& onMarked) {
  const World& world = context.world();
  const auto pass = [&](LabelId from, EdgeId edge, const Front& front) {
    bool harmless = world.stepOf(edge).kind != Step::Kind::Take;
    context.problem().forEachFact(world.stepOf(edge), [&](FactId fact) {
      harmless = harmless && (evaluator.least().facts.contains(fact) || !context.mayHarm(fact));
    });
    if (harmless) search.follow(from, edge, front);
  };
  const auto opensSomething = [&](const Step& step) {
    return !step.sets.empty() && world.facts[step.sets.front()].kind != Fact::Kind::Flag &&
           !evaluator.least().facts.contains(step.sets.front());
  };

  return search.expand(
      label, evaluator, Search::kEveryEdge, [&](LabelId from, EdgeId edge, const Front& front) {
        if (onMarked(from, edge, front)) return true;
        pass(from, edge, front);
        const Step& step = world.stepOf(edge);
        if (!opensSomething(step)) return false;
        bool stop = false;
        for (const Levels& levels : front) {
          const LabelId opened = search.waypoint(world.edges()[edge].to, levels, from, edge);
          evaluator.suppose(step.sets);
          stop = stop || search.expand(opened, evaluator, maskOf(step.sets.front()),
                                       [&](LabelId, EdgeId following, const Front& after) {
                                         const auto tested = world.requirements.mask(
                                             world.edges()[following].requirement);
                                         if ((tested & maskOf(step.sets.front())) == 0)
                                           return false;
                                         if (onMarked(opened, following, after)) return true;
                                         pass(opened, following, after);
                                         return false;
                                       });
          evaluator.suppose({});
        }
        return stop;
      });
}

/// For layers, whose evaluator is optimistic. What the step's pickups may leave, where `most` is
/// the most that is held afterwards. One that `may` or may not have been taken fills its resource,
/// as it would if it could be taken again and again.
void applyPickups(const SearchContext& context, const Step& step, const Evaluator& before,
                  const Progress& most, Front& front);

}  // namespace smtroid
