#include "solver/evaluator.h"

#include <algorithm>

#include "region/overloaded.h"

namespace smtroid {
namespace {

ProgressMask differences(const Progress& before, const Progress& after) {
  ProgressMask changed = before.capacity == after.capacity ? 0 : kCapacityMask;
  if (before.items != after.items) {
    for (const ItemId item : after.items.ids()) {
      if (before.items[item] != after.items[item]) changed |= maskOf(item);
    }
  }
  for (const FactId fact : before.facts.without(after.facts)) changed |= maskOf(fact);
  for (const FactId fact : after.facts.without(before.facts)) changed |= maskOf(fact);
  return changed;
}

int levelOf(const Levels& levels, ResourceId resource) {
  return resource == kNo<ResourceId> ? 0 : levels[resource];
}

}  // namespace

Evaluator::Evaluator(const World& world, bool unmodelledPasses)
    : world_(world),
      unmodelledPasses_(unmodelledPasses),
      least_(Progress::empty(world)),
      most_(least_),
      folds_(world.requirements.size(), kUnfolded) {}

ProgressMask Evaluator::assume(const Progress& least, const Progress& most) {
  const ProgressMask changed = differences(least_, least) | differences(most_, most);
  if (changed == 0) return 0;
  least_ = least;
  most_ = most;
  std::erase_if(folded_, [&](RequirementId id) {
    const bool stale = (world_.requirements.mask(id) & changed) != 0;
    if (stale) folds_[id] = kUnfolded;
    return stale;
  });
  return changed;
}

void Evaluator::suppose(std::span<const FactId> facts) {
  supposed_ = facts;
  supposedMask_ = 0;
  for (const FactId fact : facts) supposedMask_ |= maskOf(fact);
}

int Evaluator::leastCapacity(ResourceId resource) const {
  return levelOf(least_.capacity, resource);
}
int Evaluator::mostCapacity(ResourceId resource) const { return levelOf(most_.capacity, resource); }

Evaluator::Fold Evaluator::foldSlowly(RequirementId id) {
  const bool lasting = (world_.requirements.mask(id) & supposedMask_) == 0;
  if (lasting && folds_[id] != kUnfolded) return folds_[id];
  const Fold result = foldPrimitive(world_.requirements[id]);
  if (lasting) {
    folds_[id] = result;
    folded_.push_back(id);
  }
  return result;
}

Evaluator::Fold Evaluator::foldAll(const AllOf& all) {
  Fold result = 0;
  for (const RequirementId part : all.parts) {
    const Fold one = fold(part);
    if (one == kFails) return kFails;
    if (one != kPasses) result |= one;
  }
  return result == 0 ? kPasses : result;
}

Evaluator::Fold Evaluator::foldAny(const AnyOf& any) {
  Fold result = 0;
  bool free = false;
  int changing = 0;
  for (const RequirementId option : any.options) {
    const Fold one = fold(option);
    free = free || one == kPasses;
    if (one == kPasses || one == kFails) continue;
    result |= one;
    ++changing;
  }
  // Beside a free option, one that gains nothing is no use.
  if (free && (result & kGains) == 0) return kPasses;
  if (changing == 0) return kFails;
  return free || changing > 1 ? result | kBranches : result;
}

Evaluator::Fold Evaluator::foldPrimitive(const Requirement& requirement) {
  const auto test = [](bool passes) { return passes ? kPasses : kFails; };
  const auto costIf = [](bool affordable) { return affordable ? kChanges : kFails; };
  const auto gainIf = [](bool room) -> Fold { return room ? kChanges | kGains : kPasses; };
  const Overloaded foldKind{
      [&](const AllOf& r) { return foldAll(r); },
      [&](const AnyOf& r) { return foldAny(r); },
      [&](const HasItem& r) {
        return test(r.sense == Sense::Holds ? most_.items[r.item] >= r.count
                                            : least_.items[r.item] < r.count);
      },
      [&](const HasFact& r) {
        const bool supposed = std::ranges::find(supposed_, r.fact) != supposed_.end();
        return test(r.sense == Sense::Holds ? supposed || most_.facts.contains(r.fact)
                                            : !supposed && !least_.facts.contains(r.fact));
      },
      [&](const HasCapacity& r) {
        return test(r.sense == Sense::Holds ? mostCapacity(r.resource) >= r.amount
                                            : leastCapacity(r.resource) < r.amount);
      },
      [&](const AtLeast& r) {
        return costIf(mostCapacity(r.resource) + mostCapacity(r.plus) >= r.amount);
      },
      [&](const NearlyFull&) { return kChanges; },
      [&](const Spend& r) -> Fold {
        if (mostCapacity(r.resource) + mostCapacity(r.backup) < r.amount + r.floor) return kFails;
        // A backup can leave the level higher than it was.
        return r.backup != kNo<ResourceId> && r.floor > world_.resources[r.resource].minimum
                   ? kChanges | kGains
                   : kChanges;
      },
      [&](const Drain&) { return kChanges; },
      [&](const Cap& r) {
        return r.limit + mostCapacity(r.plusCapacityOf) >= mostCapacity(r.resource) ? kPasses
                                                                                    : kChanges;
      },
      [&](const Refill& r) { return gainIf(mostCapacity(r.resource) > 0); },
      [&](const Gain& r) { return gainIf(mostCapacity(r.resource) > 0); },
      [&](const Transfer& r) { return gainIf(mostCapacity(r.source) > 0); },
      [&](const Replace&) { return gainIf(true); },
      [&](const Unmodelled&) { return unmodelledPasses_ ? gainIf(true) : kFails; }};
  return std::visit(foldKind, requirement);
}

bool Evaluator::applyOnly(RequirementId id, Levels& levels) {
  const auto set = [&](ResourceId resource, int level) {
    levels.set(resource, level);
    return true;
  };
  const Overloaded applyKind{
      [&](const AllOf& r) {
        return std::ranges::all_of(r.parts, [&](RequirementId part) {
          return fold(part) == kPasses || applyOnly(part, levels);
        });
      },
      [&](const AnyOf& r) {
        return applyOnly(
            *std::ranges::find_if(r.options, [&](RequirementId option) { return mayPass(option); }),
            levels);
      },
      [](const HasItem&) { return true; },
      [](const HasFact&) { return true; },
      [](const HasCapacity&) { return true; },
      [&](const AtLeast& r) { return levels[r.resource] + levelOf(levels, r.plus) >= r.amount; },
      [&](const NearlyFull& r) {
        return levels[r.resource] + levelOf(levels, r.plus) + r.missing >=
               leastCapacity(r.resource) + leastCapacity(r.plus);
      },
      [&](const Spend& r) {
        const int spare = levels[r.resource] - r.amount - r.floor;
        if (spare >= 0) return set(r.resource, r.floor + spare);
        return levelOf(levels, r.backup) + spare >= 0 && set(r.resource, r.floor) &&
               set(r.backup, levels[r.backup] + spare);
      },
      [&](const Drain& r) {
        const int level = levels[r.resource];
        return set(r.resource, std::max(level - r.amount, std::min(level, r.floor)));
      },
      [&](const Cap& r) {
        return set(r.resource,
                   std::min(levels[r.resource], r.limit + mostCapacity(r.plusCapacityOf)));
      },
      [&](const Refill& r) {
        const int limit =
            std::min(r.limit - leastCapacity(r.lessCapacityOf), mostCapacity(r.resource));
        return set(r.resource, std::max(levels[r.resource], limit));
      },
      [&](const Gain& r) {
        return set(r.resource, std::min(levels[r.resource] + r.amount, mostCapacity(r.resource)));
      },
      [&](const Transfer& r) {
        const int level = levels[r.resource];
        const int source = levels[r.source];
        const auto moved = [&](int capacity) {
          return std::clamp(capacity - r.missing - level, 0, source);
        };
        return set(r.resource, level + moved(mostCapacity(r.resource))) &&
               set(r.source, source - moved(leastCapacity(r.resource)));
      },
      [&](const Replace& r) {
        const int moved = std::min({levels[r.source], r.limit, mostCapacity(r.resource)});
        return set(r.resource, moved * r.quarters / 4) && set(r.source, 0);
      },
      [&](const Unmodelled&) {
        levels = most_.capacity;
        return true;
      }};
  return std::visit(applyKind, world_.requirements[id]);
}

void Evaluator::apply(RequirementId requirement, Front& front) {
  const Fold kind = fold(requirement);
  if (kind == kPasses) return;
  if (kind == kFails) {
    front.clear();
  } else if ((kind & kBranches) == 0) {
    std::size_t kept = 0;
    for (Levels levels : front) {
      if (applyOnly(requirement, levels)) front[kept++] = levels;
    }
    front.resize(kept);
  } else if (const auto* all = std::get_if<AllOf>(&world_.requirements[requirement])) {
    for (const RequirementId part : all->parts) {
      if (!front.empty()) apply(part, front);
    }
  } else {
    Front merged;
    for (const RequirementId option : childrenOf(world_.requirements[requirement])) {
      if (!mayPass(option)) continue;
      Front branch = front;
      apply(option, branch);
      for (const Levels& levels : branch) addToFront(merged, levels);
    }
    front = std::move(merged);
  }
}

}  // namespace smtroid
