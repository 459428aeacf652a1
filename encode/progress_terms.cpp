#include "encode/progress_terms.h"

#include <fmt/core.h>

namespace smtroid {

// The number in each name keeps apart two things that the data gives one name.

TermId BoundedProgress::hasItem(ItemId item, int count) {
  if (least_.items[item] >= count) return kTrue;
  if (most_.items[item] < count) return kFalse;
  return terms_.atLeast(
      terms_.intVariable(fmt::format("item {} {}", indexOf(item), world_.items[item].name)), count);
}

TermId BoundedProgress::hasFact(FactId fact) {
  if (least_.facts.contains(fact)) return kTrue;
  if (!most_.facts.contains(fact)) return kFalse;
  return terms_.boolVariable(fmt::format("fact {} {}", indexOf(fact), world_.facts[fact].name));
}

TermId BoundedProgress::hasCapacity(ResourceId resource, int amount) {
  if (least_.capacity[resource] >= amount) return kTrue;
  if (most_.capacity[resource] < amount) return kFalse;
  return terms_.atLeast(capacity(resource), amount);
}

TermId BoundedProgress::capacity(ResourceId resource) {
  if (least_.capacity[resource] == most_.capacity[resource]) {
    return terms_.number(least_.capacity[resource]);
  }
  return terms_.intVariable(world_.resources[resource].name + " capacity");
}

TermId BoundedProgress::withinBounds() {
  std::vector<TermId> bounds;
  for (const ResourceId resource : world_.resources.ids()) {
    bounds.push_back(terms_.atLeast(capacity(resource), least_.capacity[resource]));
    bounds.push_back(terms_.atMost(capacity(resource), most_.capacity[resource]));
  }
  return terms_.all(bounds);
}

}  // namespace smtroid
