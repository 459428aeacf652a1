#include "encode/invariant/state_terms.h"

#include <unordered_map>
#include <utility>

#include "region/names/lasting_names.h"
#include "solver/smt/term_walk.h"

namespace smtroid {

StateTerms::StateTerms(const Problem& problem, Terms& terms)
    : world_(*problem.world),
      terms_(terms),
      start_(StartTerms::variables(world_, terms)),
      capacities_(start_.capacity),
      sources_(world_.items.size()) {
  for (const std::string& name : lastingFactNames(world_))
    facts_.add(terms.boolVariable("fact " + name));
  IdSet<FactId> seen;
  for (const Step& step : world_.steps) {
    problem.forEachFact(step, [&](FactId fact) {
      if (seen.insert(fact) && problem.itemOf(fact) != kNo<ItemId>)
        sources_[problem.itemOf(fact)].push_back(fact);
    });
  }
  for (const ItemId id : world_.items.ids()) {
    const Item& item = world_.items[id];
    if (item.resource == kNo<ResourceId> || sources_[id].empty()) continue;
    capacities_[item.resource] =
        terms.plus(capacities_[item.resource], terms.times(pickedUp(id), item.amount));
  }
  for (const ResourceId id : world_.resources.ids()) {
    levels_[id] = terms.intVariable(world_.resources[id].name);
    if (capacities_[id] == start_.capacity[id]) continue;
    const TermId sum =
        std::exchange(capacities_[id], terms.intVariable(world_.resources[id].name + " capacity"));
    meanings_.push_back(terms.equal(capacities_[id], terms.min(sum, terms.number(kMaxLevel))));
  }
}

TermId StateTerms::hasItem(ItemId item, int count) {
  if (count != 1) return terms_.atLeast(terms_.plus(start_.items[item], pickedUp(item)), count);
  std::vector<TermId> ways = {terms_.atLeast(start_.items[item], 1)};
  for (const FactId fact : sources_[item]) ways.push_back(gained(fact));
  return terms_.any(ways);
}

TermId StateTerms::hasStartingFacts() {
  std::vector<TermId> same;
  for (const FactId fact : facts_.ids())
    same.push_back(terms_.iff(terms_.atLeast(start_.facts[fact], 1), facts_[fact]));
  return terms_.all(same);
}

TermId StateTerms::withStartingFacts(TermId formula) {
  std::unordered_map<TermId, FactId> factOf;
  for (const FactId fact : facts_.ids()) factOf[facts_[fact]] = fact;
  return substitute(terms_, formula, [&](TermId variable) {
    const auto found = factOf.find(variable);
    return found == factOf.end() ? variable : terms_.atLeast(start_.facts[found->second], 1);
  });
}

TermId StateTerms::gained(FactId fact) {
  return terms_.all({facts_[fact], terms_.atMost(start_.facts[fact], 0)});
}

TermId StateTerms::pickedUp(ItemId item) {
  if (pickedUp_.contains(item)) return pickedUp_.at(item);
  // Z3 bounds a sum of variables at once, but a sum of if-then-elses only case by case.
  TermId sum = terms_.number(0);
  for (const FactId fact : sources_[item]) {
    const TermId count = terms_.intVariable("count of " + terms_.nameOf(terms_[facts_[fact]]));
    meanings_.push_back(terms_.all(
        {terms_.between(count, 0, 1), terms_.iff(gained(fact), terms_.atLeast(count, 1))}));
    sum = terms_.plus(sum, count);
  }
  return pickedUp_[item] = sum;
}

TermId inRange(Terms& terms, const World& world, const LevelTerms& levels,
               const LevelTerms& capacities) {
  std::vector<TermId> bounds;
  for (const ResourceId id : world.resources.ids()) {
    bounds.push_back(terms.atLeast(levels[id], 0));
    bounds.push_back(terms.atMost(levels[id], capacities[id]));
  }
  return terms.all(bounds);
}

}  // namespace smtroid
