#include "queries/review/audit/common_world.h"

namespace smtroid::audit {

CommonWorld::Importer::Importer(CommonWorld& common, const World& source)
    : common_(common), source_(source) {
  World& world = common.world_;
  const bool first = world.resources.empty();
  if (first) {
    world.resources = source.resources;
    world.totals = source.totals;
  }
  for (const Item& item : source.items) {
    const auto [entry, isNew] = common.items_.try_emplace(item.name);
    if (isNew) entry->second = world.items.add(first ? item : Item{item.name, item.kind});
    items_.add(entry->second);
  }
  for (const Fact& fact : source.facts) {
    const auto [entry, isNew] = common.facts_.try_emplace({fact.kind, fact.name});
    if (isNew) entry->second = world.facts.add({fact.name, fact.kind});
    facts_.add(entry->second);
  }
}

RequirementId CommonWorld::Importer::operator()(RequirementId requirement) {
  while (requirements_.size() <= indexOf(requirement)) requirements_.add(kNo<RequirementId>);
  if (requirements_[requirement] != kNo<RequirementId>) return requirements_[requirement];

  RequirementPool& pool = common_.pool();
  const Requirement& original = source_.requirements[requirement];
  std::vector<RequirementId> children;
  for (const RequirementId child : childrenOf(original)) children.push_back((*this)(child));
  if (std::holds_alternative<AllOf>(original))
    return requirements_[requirement] = pool.all(children);
  if (std::holds_alternative<AnyOf>(original))
    return requirements_[requirement] = pool.any(children);
  Requirement leaf = original;
  if (auto* test = std::get_if<HasItem>(&leaf)) test->item = items_[test->item];
  if (auto* test = std::get_if<HasFact>(&leaf)) test->fact = facts_[test->fact];
  return requirements_[requirement] = pool.add(leaf);
}

}  // namespace smtroid::audit
