#include "encode/horn/exact_progress.h"

#include "encode/core/pickup.h"
#include "encode/core/start_terms.h"
#include "region/names/lasting_names.h"

namespace smtroid {

ExactProgress::ExactProgress(const Problem& problem, const Progress& most, Terms& terms,
                             const IdSet<FactId>& gainable)
    : problem_(problem),
      world_(*problem.world),
      terms_(terms),
      greatest_(problem.mostWith(gainable).capacity) {
  const Progress& least = problem.progress;
  const StartTerms start = StartTerms::variables(world_, terms);
  const IdVector<FactId, std::string>& names = lastingFactNames(world_);
  for (const FactId fact : world_.facts.ids()) {
    facts_.add(gainable.contains(fact) ? terms.boolVariable("fact " + names[fact])
                                       : Terms::boolean(least.facts.contains(fact)));
  }
  for (const ItemId item : world_.items.ids()) {
    counts_.add(between(start.items[item], least.items[item], most.items[item]));
  }
  for (const ResourceId resource : world_.resources.ids()) {
    capacities_[resource] =
        between(start.capacity[resource], least.capacity[resource], most.capacity[resource]);
  }
  for (const FactId fact : gainable.members()) {
    if (problem_.itemOf(fact) == kNo<ItemId>) continue;
    addIfHeld(counts_[problem_.itemOf(fact)], fact, 1);
    const Item& item = world_.items[problem_.itemOf(fact)];
    if (item.resource != kNo<ResourceId>) addIfHeld(capacities_[item.resource], fact, item.amount);
  }
  for (const ResourceId resource : world_.resources.ids()) {
    capacities_[resource] = clamped(resource, capacities_[resource]);
  }
}

TermId ExactProgress::hasItem(ItemId item, int count) {
  return problem_.progress.items[item] >= count ? kTrue : terms_.atLeast(counts_[item], count);
}

TermId ExactProgress::hasCapacity(ResourceId resource, int amount) {
  return terms_.atLeast(capacities_[resource], amount);
}

void ExactProgress::pickUp(const std::vector<FactId>& facts, LevelTerms& levels) {
  LevelTerms capacities = capacities_;
  for (const FactId fact : facts) {
    if (problem_.itemOf(fact) == kNo<ItemId>) continue;
    const Item& item = world_.items[problem_.itemOf(fact)];
    const bool capped = item.resource != kNo<ResourceId> && greatest_[item.resource] == kMaxLevel;
    encodePickup(terms_, item, terms_.negation(facts_[fact]), capacities, levels,
                 capped ? std::optional(kMaxLevel) : std::nullopt);
  }
}

TermId ExactProgress::between(TermId variable, int least, int most) {
  if (least == most) return terms_.number(least);
  ranges_.push_back(terms_.between(variable, least, most));
  return parameters_.emplace_back(variable);
}

void ExactProgress::addIfHeld(TermId& sum, FactId fact, int amount) {
  const TermId none = terms_.number(0);
  sum = terms_.plus(sum, terms_.ite(facts_[fact], terms_.number(amount), none));
}

TermId ExactProgress::clamped(ResourceId resource, TermId amount) {
  return greatest_[resource] < kMaxLevel ? amount : terms_.min(amount, terms_.number(kMaxLevel));
}

}  // namespace smtroid
