#include "encode/invariant/level_range.h"

#include "encode/core/pickup.h"
#include "encode/core/primitive_forms.h"
#include "encode/invariant/state_terms.h"

namespace smtroid {
namespace {

/// A primitive that changes levels tests no progress, and reads only capacities.
class AnyCapacity : public ProgressTerms {
 public:
  AnyCapacity(const World& world, Terms& terms) {
    for (const ResourceId id : world.resources.ids())
      capacities_[id] = terms.intVariable("any " + world.resources[id].name + " capacity");
  }

  TermId hasItem(ItemId /*unused*/, int /*unused*/) override { return kTrue; }
  TermId hasFact(FactId /*unused*/) override { return kTrue; }
  TermId hasCapacity(ResourceId /*unused*/, int /*unused*/) override { return kTrue; }
  TermId capacity(ResourceId resource) override { return capacities_[resource]; }

 private:
  LevelTerms capacities_;
};

}  // namespace

std::vector<TermId> waysOutOfRange(const World& world, Terms& terms) {
  if (world.resources.empty()) return {};
  AnyCapacity any(world, terms);
  const LevelTerms capacities = any.capacities(world);
  LevelTerms levels;
  for (const ResourceId id : world.resources.ids())
    levels[id] = terms.intVariable("any " + world.resources[id].name);

  std::vector<TermId> ways;
  const auto add = [&](std::vector<TermId> conditions, const LevelTerms& after,
                       const LevelTerms& room) {
    for (const ResourceId id : world.resources.ids())
      conditions.push_back(terms.atMost(capacities[id], kMaxLevel));
    conditions.push_back(inRange(terms, world, levels, capacities));
    conditions.push_back(terms.negation(inRange(terms, world, after, room)));
    ways.push_back(terms.all(conditions));
  };
  RequirementEncoder encoder(world, terms, any);
  for (const PrimitiveForm& form : primitiveFormsOf(world, encoder, levels, terms)) {
    const Transition taken = form.encode(encoder, levels, terms);
    if (taken.after != levels) add({taken.passes, form.numbersFit}, taken.after, capacities);
  }
  for (const Item& item : world.items) {
    if (item.resource == kNo<ResourceId>) continue;
    LevelTerms room = capacities;
    LevelTerms after = levels;
    encodePickup(terms, item, kTrue, room, after, kMaxLevel);
    add({}, after, room);
  }
  return ways;
}

}  // namespace smtroid
