#include "solver/plan/relevance.h"

#include <algorithm>

#include "region/support/lists.h"
#include "solver/search/marked_edges.h"

namespace smtroid {

Relevance::Relevance(const SearchContext& context, const Escape& escape)
    : context_(context),
      escape_(escape),
      evaluator_(context.world(), IfUnmodelled::Pass),
      needed_(context.problem().progress.facts) {
  alsoPass(escape.route, {context.problem().levels}, escape.may);
}

bool Relevance::alsoPass(const Route& stretch, const Front& from, const IdSet<FactId>& may) {
  const IdSet<FactId> before = needed_;
  addNeedsOf({stretch, from, {}}, may);
  const Front start = {context_.problem().levels};
  const auto isNew = [&](FactId fact) { return needs(fact) && !before.contains(fact); };
  for (auto detour = escape_.detours.rbegin(); detour != escape_.detours.rend(); ++detour) {
    context_.deadline().check();
    if (std::ranges::any_of(detour->gains, isNew))
      addNeedsOf({detour->route, start, detour->after}, detour->may);
  }
  return !before.includes(needed_);
}

void Relevance::addNeedsOf(const Stretch& stretch, const IdSet<FactId>& may) {
  IdSet<FactId> held;
  const IdSet<FactId> tested = testedOn(stretch.route);
  for (const FactId fact : may.members()) {
    if (tested.contains(fact) || context_.problem().itemOf(fact) != kNo<ItemId>) held.insert(fact);
  }
  for (const FactId fact : held.without(needed_)) {
    held.erase(fact);
    if (!passes(stretch, held)) held.insert(fact);
  }
  needed_.insertAll(held);
}

IdSet<FactId> Relevance::testedOn(const Route& route) const {
  const World& world = context_.world();
  IdSet<FactId> tested;
  const auto requirementOf = [&](EdgeId edge) { return world.edges()[edge].requirement; };
  for (const RequirementId id : leavesOf(world.requirements, mapped(route, requirementOf))) {
    if (const auto* test = std::get_if<HasFact>(&world.requirements[id])) tested.insert(test->fact);
  }
  return tested;
}

bool Relevance::passes(const Stretch& stretch, const IdSet<FactId>& held) {
  const World& world = context_.world();
  evaluator_.assume(context_.problem().progress, context_.problem().mostWith(held));
  Front front = stretch.from;
  for (const EdgeId edge : stretch.route) {
    evaluator_.apply(world.edges()[edge].requirement, front);
    if (front.empty()) return false;
    applyPickups(context_, world.stepOf(edge), evaluator_, evaluator_.most(), front);
  }
  return frontCovers(front, stretch.enough);
}

}  // namespace smtroid
