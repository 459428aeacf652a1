#include "region/check/interpreter.h"

#include <algorithm>
#include <optional>

namespace smtroid {
namespace {

using Outcomes = std::vector<Outcome>;

/// Of two outcomes with the same levels, the one that asks less of the player is kept.
void keepBest(Outcomes& outcomes, Outcome candidate) {
  for (Outcome& known : outcomes) {
    if (!known.levels.covers(candidate.levels)) continue;
    if (known.levels == candidate.levels && candidate.uses.size() < known.uses.size()) {
      known = std::move(candidate);
    }
    return;
  }
  std::erase_if(outcomes,
                [&](const Outcome& known) { return candidate.levels.covers(known.levels); });
  outcomes.push_back(std::move(candidate));
}

/// Applies a primitive without parts to one outcome. Returns whether it passes.
class Primitive {
 public:
  Primitive(const Progress& progress, Outcome& outcome)
      : progress_(progress), levels_(outcome.levels), uses_(outcome.uses) {}

  bool operator()(const HasItem& test) {
    if (test.sense == Sense::Holds) uses_.push_back(test.item);
    return (progress_.items[test.item] >= test.count) == (test.sense == Sense::Holds);
  }
  bool operator()(const HasFact& test) const {
    return progress_.facts.contains(test.fact) == (test.sense == Sense::Holds);
  }
  bool operator()(const HasCapacity& test) const {
    return (capacity(test.resource) >= test.amount) == (test.sense == Sense::Holds);
  }
  bool operator()(const AtLeast& test) const {
    return level(test.resource) + level(test.plus) >= test.amount;
  }
  bool operator()(const NearlyFull& test) const {
    const int room = capacity(test.resource) + capacity(test.plus);
    return room - level(test.resource) - level(test.plus) <= test.missing;
  }
  bool operator()(const Spend& spend) {
    const int left = level(spend.resource) - spend.amount;
    if (left >= spend.floor) return set(spend.resource, left);
    const int lacking = spend.floor - left;
    if (level(spend.backup) < lacking || capacity(spend.resource) < spend.floor) return false;
    set(spend.backup, level(spend.backup) - lacking);
    return set(spend.resource, spend.floor);
  }
  bool operator()(const Drain& drain) {
    const int spare = std::max(0, level(drain.resource) - drain.floor);
    return set(drain.resource, level(drain.resource) - std::min(spare, drain.amount));
  }
  bool operator()(const Cap& cap) {
    return set(cap.resource,
               std::min(level(cap.resource), cap.limit + capacity(cap.plusCapacityOf)));
  }
  bool operator()(const Refill& refill) {
    const int limit =
        std::min(refill.limit - capacity(refill.lessCapacityOf), capacity(refill.resource));
    return set(refill.resource, std::max(level(refill.resource), limit));
  }
  bool operator()(const Gain& gain) {
    return set(gain.resource,
               std::min(level(gain.resource) + gain.amount, capacity(gain.resource)));
  }
  bool operator()(const Transfer& transfer) {
    const int wanted = capacity(transfer.resource) - transfer.missing - level(transfer.resource);
    const int moved = std::clamp(wanted, 0, level(transfer.source));
    set(transfer.source, level(transfer.source) - moved);
    return set(transfer.resource, level(transfer.resource) + moved);
  }
  bool operator()(const Replace& replace) {
    const int moved = std::min({level(replace.source), replace.limit, capacity(replace.resource)});
    set(replace.source, 0);
    return set(replace.resource, moved * replace.quarters / 4);
  }
  bool operator()(const Unmodelled& /*unused*/) const { return false; }

 private:
  int level(ResourceId resource) const {
    return resource == kNo<ResourceId> ? 0 : levels_[resource];
  }
  int capacity(ResourceId resource) const {
    return resource == kNo<ResourceId> ? 0 : progress_.capacity[resource];
  }
  bool set(ResourceId resource, int level) {
    levels_.set(resource, level);
    return true;
  }

  const Progress& progress_;
  Levels& levels_;
  std::vector<ItemId>& uses_;
};

class Interpreter {
 public:
  Interpreter(const World& world, const Progress& progress) : world_(world), progress_(progress) {}

  void run(RequirementId requirement, Outcomes& outcomes) const {
    std::visit([&](const auto& primitive) { this->apply(primitive, outcomes); },
               world_.requirements[requirement]);
  }

 private:
  void apply(const AllOf& all, Outcomes& outcomes) const {
    for (const RequirementId part : all.parts) {
      if (!outcomes.empty()) run(part, outcomes);
    }
  }

  void apply(const AnyOf& any, Outcomes& outcomes) const {
    Outcomes merged;
    Outcomes branch;
    for (const RequirementId option : any.options) {
      branch = outcomes;
      run(option, branch);
      for (Outcome& outcome : branch) keepBest(merged, std::move(outcome));
    }
    outcomes = std::move(merged);
  }

  template <class Leaf>
  void apply(const Leaf& leaf, Outcomes& outcomes) const {
    std::size_t kept = 0;
    for (Outcome& outcome : outcomes) {
      if (Primitive(progress_, outcome)(leaf)) std::swap(outcomes[kept++], outcome);
    }
    outcomes.resize(kept);
  }

  const World& world_;
  const Progress& progress_;
};

}  // namespace

std::vector<Outcome> interpret(const World& world, RequirementId requirement,
                               const Progress& progress, const Levels& levels) {
  Outcomes outcomes = {{levels, {}}};
  Interpreter(world, progress).run(requirement, outcomes);
  return outcomes;
}

Levels levelsAfterPickup(const Item& item, const Progress& progress, Levels levels) {
  switch (item.pickup) {
    case Item::Pickup::Nothing: break;
    case Item::Pickup::AddsAmount:
      levels.set(item.resource, levels[item.resource] + item.amount);
      break;
    case Item::Pickup::Fills: levels.set(item.resource, progress.capacity[item.resource]); break;
  }
  return levels;
}

Levels levelsAfterGains(const Problem& problem, std::span<const FactId> gains,
                        const Progress& before, Levels levels) {
  if (gains.empty()) return levels;
  Progress progress = before;
  for (const FactId fact : gains) {
    progress.gain(*problem.world, problem.placement, fact);
    const ItemId item = problem.itemOf(fact);
    if (item != kNo<ItemId>)
      levels = levelsAfterPickup(problem.world->items[item], progress, levels);
  }
  return levels;
}

}  // namespace smtroid
