#include "encode/core/exact_progress.h"

#include <fmt/core.h>

#include "region/names/lasting_names.h"

namespace smtroid {

ExactProgress::ExactProgress(const Problem& problem, const Progress& most, Terms& terms,
                             const IdSet<FactId>& gainable)
    : problem_(problem),
      world_(*problem.world),
      terms_(terms),
      greatest_(problem.mostWith(gainable).capacity) {
  const Progress& least = problem.progress;
  const IdVector<FactId, std::string> names = lastingFactNames(world_);
  for (const FactId fact : world_.facts.ids()) {
    facts_.add(gainable.contains(fact) ? terms.boolVariable("fact " + names[fact])
                                       : Terms::boolean(least.facts.contains(fact)));
  }
  for (const ItemId item : world_.items.ids()) {
    counts_.add(between(fmt::format("item {} {}", indexOf(item), world_.items[item].name),
                        least.items[item], most.items[item]));
  }
  for (const ResourceId resource : world_.resources.ids()) {
    capacities_[resource] = between(world_.resources[resource].name + " capacity",
                                    least.capacity[resource], most.capacity[resource]);
  }
  for (const FactId fact : gainable.members()) {
    if (itemOf(fact) == kNo<ItemId>) continue;
    addIfHeld(counts_[itemOf(fact)], fact, 1);
    const Item& item = world_.items[itemOf(fact)];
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
    if (itemOf(fact) == kNo<ItemId>) continue;
    const Item& item = world_.items[itemOf(fact)];
    if (item.resource == kNo<ResourceId>) continue;
    const auto raised = [&](TermId amount) {
      return clamped(item.resource, terms_.plus(amount, item.amount));
    };
    TermId& room = capacities[item.resource];
    TermId& level = levels[item.resource];
    if (item.pickup != Item::Pickup::Nothing) {
      level = terms_.ite(facts_[fact], level,
                         raised(item.pickup == Item::Pickup::Fills ? room : level));
    }
    room = terms_.ite(facts_[fact], room, raised(room));
  }
}

ItemId ExactProgress::itemOf(FactId fact) const {
  const LocationId location = world_.facts[fact].location;
  return location == kNo<LocationId> ? kNo<ItemId> : problem_.placement[location];
}

TermId ExactProgress::between(const std::string& name, int least, int most) {
  if (least == most) return terms_.number(least);
  const TermId variable = parameters_.emplace_back(terms_.intVariable(name + " at the start"));
  ranges_.push_back(terms_.atLeast(variable, least));
  ranges_.push_back(terms_.atMost(variable, most));
  return variable;
}

void ExactProgress::addIfHeld(TermId& sum, FactId fact, int amount) {
  const TermId none = terms_.number(0);
  sum = terms_.plus(sum, terms_.ite(facts_[fact], terms_.number(amount), none));
}

TermId ExactProgress::clamped(ResourceId resource, TermId amount) {
  return greatest_[resource] < kMaxLevel ? amount : terms_.min(amount, terms_.number(kMaxLevel));
}

}  // namespace smtroid
