#include "encode/core/progress_terms.h"

#include <fmt/core.h>

namespace smtroid {
namespace {

// The number in each name keeps apart two things that the data gives one name.

TermId factTerm(Terms& terms, const World& world, FactId fact) {
  return terms.boolVariable(fmt::format("fact {} {}", indexOf(fact), world.facts[fact].name));
}

TermId itemTerm(Terms& terms, const World& world, ItemId item, int count) {
  const std::string name = fmt::format("item {} {}", indexOf(item), world.items[item].name);
  return world.resources.empty() ? terms.boolVariable(fmt::format("{} x{}", name, count))
                                 : terms.atLeast(terms.intVariable(name), count);
}

}  // namespace

// A world without resources has nothing but tests of progress. If those that must fail were folded
// away too, no obligation would be left for Z3. So there they stay variables, which withinBounds()
// denies.

TermId BoundedProgress::hasItem(ItemId item, int count) {
  if (least_.items[item] >= count) return kTrue;
  if (most_.items[item] < count && !world_.resources.empty()) return kFalse;
  return itemTerm(terms_, world_, item, count);
}

TermId BoundedProgress::hasFact(FactId fact) {
  if (least_.facts.contains(fact)) return kTrue;
  if (!most_.facts.contains(fact) && !world_.resources.empty()) return kFalse;
  return factTerm(terms_, world_, fact);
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
  if (!world_.resources.empty()) return terms_.all(bounds);
  for (const RequirementId id : world_.requirements.ids()) {
    const auto* item = std::get_if<HasItem>(&world_.requirements[id]);
    if (item != nullptr && item->count > most_.items[item->item])
      bounds.push_back(terms_.negation(hasItem(item->item, item->count)));
    const auto* fact = std::get_if<HasFact>(&world_.requirements[id]);
    if (fact != nullptr && !most_.facts.contains(fact->fact))
      bounds.push_back(terms_.negation(hasFact(fact->fact)));
  }
  return terms_.all(bounds);
}

}  // namespace smtroid
