#include "region/check/interpreter.h"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <tuple>

namespace smtroid {
namespace {

/// The items that the branches of a requirement call for. Those that begin alike share entries.
class UseLog {
 public:
  struct List {
    std::uint32_t last = 0;
    std::uint32_t size = 0;
  };

  List with(List list, ItemId item) {
    entries_.emplace_back(item, list.last);
    return {static_cast<std::uint32_t>(entries_.size() - 1), list.size + 1};
  }
  void copyTo(Outcome& outcome, List list) const {
    outcome.uses.resize(list.size);
    while (list.size > 0) std::tie(outcome.uses[--list.size], list.last) = entries_[list.last];
  }

 private:
  /// Each with the position of the one before it.
  boost::container::small_vector<std::pair<ItemId, std::uint32_t>, 128> entries_;
};

/// An outcome in the making, which is cheap to copy.
struct Branch {
  Levels levels;
  UseLog::List uses;
};
using Branches = boost::container::small_vector<Branch, 4>;

/// Of two branches with the same levels, the one that asks less of the player is kept.
void keepBest(Branches& branches, const Branch& candidate) {
  for (Branch& known : branches) {
    if (!known.levels.covers(candidate.levels)) continue;
    if (known.levels == candidate.levels && candidate.uses.size < known.uses.size)
      known = candidate;
    return;
  }
  const auto isBeaten = [&](const Branch& known) { return candidate.levels.covers(known.levels); };
  branches.erase(std::remove_if(branches.begin(), branches.end(), isBeaten), branches.end());
  branches.push_back(candidate);
}

/// Applies a primitive without parts to one branch. Returns whether it passes.
class Primitive {
 public:
  Primitive(const Progress& progress, Branch& branch, UseLog& log)
      : progress_(progress), levels_(branch.levels), uses_(branch.uses), log_(log) {}

  bool operator()(const HasItem& test) {
    if (test.sense == Sense::Holds) uses_ = log_.with(uses_, test.item);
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
  UseLog::List& uses_;
  UseLog& log_;
};

class Interpreter {
 public:
  Interpreter(const World& world, const Progress& progress) : world_(world), progress_(progress) {}

  Outcomes outcomesOf(RequirementId requirement, const Levels& levels) {
    Branches branches = {{levels, {}}};
    run(requirement, branches);
    Outcomes outcomes;
    for (const Branch& branch : branches) {
      outcomes.emplace_back().levels = branch.levels;
      log_.copyTo(outcomes.back(), branch.uses);
    }
    return outcomes;
  }

 private:
  void run(RequirementId requirement, Branches& branches) {
    const Requirement& own = world_.requirements[requirement];
    // Most are these, and a visit takes longer than they do.
    if (const auto* test = std::get_if<HasItem>(&own)) return apply(*test, branches);
    if (const auto* all = std::get_if<AllOf>(&own)) return apply(*all, branches);
    std::visit([&](const auto& primitive) { this->apply(primitive, branches); }, own);
  }

  void apply(const AllOf& all, Branches& branches) {
    for (const RequirementId part : all.parts) {
      if (branches.empty()) return;
      run(part, branches);
    }
  }

  void apply(const AnyOf& any, Branches& branches) {
    const Branches before = branches;
    branches.clear();
    for (const RequirementId option : any.options) {
      Branches taken;
      for (const Branch& branch : before) taken.push_back(branch);
      run(option, taken);
      for (const Branch& branch : taken) keepBest(branches, branch);
    }
  }

  template <class Leaf>
  void apply(const Leaf& leaf, Branches& branches) {
    std::size_t kept = 0;
    for (Branch& branch : branches) {
      if (Primitive(progress_, branch, log_)(leaf)) branches[kept++] = branch;
    }
    while (branches.size() > kept) branches.pop_back();
  }

  const World& world_;
  const Progress& progress_;
  UseLog log_;
};

}  // namespace

Outcomes interpret(const World& world, RequirementId requirement, const Progress& progress,
                   const Levels& levels) {
  return Interpreter(world, progress).outcomesOf(requirement, levels);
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
