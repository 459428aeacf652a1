#include "solver/search/evaluator.h"

#include <algorithm>
#include <utility>

#include "region/support/overloaded.h"
#include "solver/planted_fault.h"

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

}  // namespace

Evaluator::Evaluator(const World& world, IfUnmodelled unmodelled)
    : world_(world),
      unmodelled_(unmodelled),
      least_(Progress::empty(world)),
      most_(least_),
      entries_(world.requirements.size()) {
  for (const ResourceId id : world.resources.ids()) minimum_.set(id, world.resources[id].minimum);
}

ProgressMask Evaluator::assume(const Progress& least, const Progress& most) {
  const ProgressMask changed = differences(least_, least) | differences(most_, most);
  ++round_;
  if (changed == 0) return 0;
  ResourceMask resized = 0;
  for (const ResourceId id : world_.resources.ids()) {
    if (least_.capacity[id] != least.capacity[id] || most_.capacity[id] != most.capacity[id]) {
      resized |= ResourceMask{1} << indexOf(id);
    }
  }
  least_ = least;
  most_ = most;
  // Stale programs leave their ops behind, so now and then start afresh.
  constexpr std::size_t kMostOpsForEach = 6;
  constexpr std::size_t kFewOps = 100'000;
  if (ops_.size() + parts_.size() > kFewOps + kMostOpsForEach * entries_.size()) {
    forgetAll();
  } else {
    recompileLeaves(changed, resized);
  }
  return changed;
}

void Evaluator::reuse(IfUnmodelled unmodelled) {
  suppose({});
  if (std::exchange(unmodelled_, unmodelled) != unmodelled) recompileLeaves(0, kAllResources);
}

void Evaluator::forgetAll() {
  for (Entry& entry : entries_) entry = {{}, round_};
  links_.clear();
  leaves_.clear();
  ops_.clear();
  parts_.clear();
}

void Evaluator::forget(RequirementId id) {
  entries_[id].program = {};
  entries_[id].changedIn = round_;
  for (LinkId link = entries_[id].users; link != kNo<LinkId>; link = links_[link].next) {
    const RequirementId user = links_[link].user;
    if (entries_[user].program.shape != Shape::Uncompiled) forget(user);
  }
}

void Evaluator::recompileLeaves(ProgressMask changed, ResourceMask resized) {
  for (Leaf& leaf : leaves_) {
    if ((leaf.itemsAndFacts & changed) == 0 && (leaf.capacities & resized) == 0) continue;
    const RequirementId id = leaf.id;
    const std::size_t opsBefore = ops_.size();
    const Program before = entries_[id].program;
    capacitiesRead_ = 0;
    const Program now = compilePrimitive(world_.requirements[id]);
    leaf.capacities = capacitiesRead_;
    if (now.shape == before.shape && std::ranges::equal(opsOf(now), opsOf(before))) {
      ops_.erase(ops_.begin() + static_cast<std::ptrdiff_t>(opsBefore), ops_.end());
    } else {
      forget(id);
      entries_[id].program = now;
    }
  }
}

/// An AllOf never looks past a part that fails, so nothing after that can change it.
void Evaluator::linkParts(RequirementId id) {
  const std::span<const RequirementId> parts = childrenOf(world_.requirements[id]);
  if (parts.empty())
    leaves_.push_back({id, capacitiesRead_, world_.requirements.mask(id) & ~kCapacityMask});
  std::size_t used = parts.size();
  if (std::holds_alternative<AllOf>(world_.requirements[id])) {
    const auto failing = std::ranges::find(
        parts, Shape::Fails, [&](RequirementId part) { return entries_[part].program.shape; });
    used = std::min(used, static_cast<std::size_t>(failing - parts.begin()) + 1);
  }
  for (std::uint32_t& linked = entries_[id].linked; linked < used; ++linked) {
    LinkId& users = entries_[parts[linked]].users;
    users = links_.add({id, users});
  }
}

void Evaluator::suppose(std::span<const FactId> facts) {
  supposed_ = facts;
  supposedMask_ = 0;
  for (const FactId fact : facts) supposedMask_ |= maskOf(fact);
}

int Evaluator::capacityIn(const Progress& progress, ResourceId resource) {
  if (resource == kNo<ResourceId>) return 0;
  capacitiesRead_ |= ResourceMask{1} << indexOf(resource);
  return progress.capacity[resource];
}

Evaluator::Program Evaluator::compileSlowly(RequirementId id) {
  const bool lasting = (world_.requirements.mask(id) & supposedMask_) == 0;
  if (lasting && entries_[id].program.shape != Shape::Uncompiled) return entries_[id].program;
  capacitiesRead_ = 0;
  Program program = compilePrimitive(world_.requirements[id]);
  if (PlantedFault::strikes(PlantedFault::Kind::FoldedToFalse, id)) program = {Shape::Fails};
  if (PlantedFault::strikes(PlantedFault::Kind::FoldedToTrue, id)) program = {Shape::Ops};
  if (lasting) {
    entries_[id].program = program;
    linkParts(id);
  }
  return program;
}

Evaluator::Program Evaluator::single(const LevelOp& op) {
  ops_.push_back(op);
  return {Shape::Ops, !neverGains(op, minimum_), static_cast<std::uint32_t>(ops_.size() - 1), 1};
}

Evaluator::Program Evaluator::joined(Program first, Program second) {
  const std::size_t start = ops_.size();
  for (const Program part : {first, second}) {
    for (std::uint32_t at = 0; at < part.size; ++at) {
      const LevelOp op = ops_[part.first + at];  // A copy, since ops_ grows.
      appendOp(ops_, start, op);
    }
  }
  return {Shape::Ops, first.gains || second.gains, static_cast<std::uint32_t>(start),
          static_cast<std::uint32_t>(ops_.size() - start)};
}

Evaluator::Program Evaluator::compound(Shape shape, const Programs& parts) {
  if (parts.empty()) return {shape == Shape::Sequence ? Shape::Ops : Shape::Fails};
  if (parts.size() == 1) return parts.front();
  const auto first = static_cast<std::uint32_t>(parts_.size());
  parts_.insert(parts_.end(), parts.begin(), parts.end());
  return {shape, std::any_of(parts.begin(), parts.end(), [](Program part) { return part.gains; }),
          first, static_cast<std::uint32_t>(parts.size())};
}

Evaluator::Program Evaluator::compileAll(const AllOf& all) {
  Programs parts;
  for (const RequirementId id : all.parts) {
    const Program part = compile(id);
    if (part.shape == Shape::Fails) return part;
    if (part.size > 0) parts.push_back(part);
  }
  Programs merged;
  for (const Program part : parts) {
    if (part.shape == Shape::Ops && !merged.empty() && merged.back().shape == Shape::Ops) {
      merged.back() = joined(merged.back(), part);
    } else {
      merged.push_back(part);
    }
  }
  return compound(Shape::Sequence, merged);
}

Evaluator::Program Evaluator::compileAny(const AnyOf& any) {
  const auto beats = [&](Program better, Program worse) {
    return better.shape == Shape::Ops && worse.shape == Shape::Ops &&
           dominates(opsOf(better), opsOf(worse), minimum_);
  };
  Programs options;
  const auto add = [&](Program option) {
    if (std::ranges::any_of(options, [&](Program known) { return beats(known, option); })) return;
    options.erase(std::remove_if(options.begin(), options.end(),
                                 [&](Program known) { return beats(option, known); }),
                  options.end());
    options.push_back(option);
  };
  for (const RequirementId id : any.options) {
    const Program option = compile(id);
    if (option.shape == Shape::Choice) {
      for (const Program nested : partsOf(option)) add(nested);
    } else if (option.shape != Shape::Fails) {
      add(option);
    }
  }
  return compound(Shape::Choice, options);
}

Evaluator::Program Evaluator::compileUnmodelled() {
  capacitiesRead_ = kAllResources;  // So that reuse() comes back to it.
  if (unmodelled_ == IfUnmodelled::Fail) return {Shape::Fails};
  Program fill{Shape::Ops};
  for (const ResourceId resource : world_.resources.ids()) {
    fill = joined(fill, single({LevelOp::Code::Refill, resource, kNo<ResourceId>, 0,
                                mostCapacity(resource)}));
  }
  return fill;
}

Evaluator::Program Evaluator::compilePrimitive(const Requirement& requirement) {
  using Code = LevelOp::Code;
  constexpr ResourceId kNone = kNo<ResourceId>;
  const auto test = [](bool passes) { return Program{passes ? Shape::Ops : Shape::Fails}; };
  const auto unless = [&](bool idle, const LevelOp& op) { return idle ? test(true) : single(op); };
  const auto present = [&](ResourceId resource) {
    return mostCapacity(resource) > 0 ? resource : kNone;
  };
  const auto atLeast = [&](ResourceId resource, ResourceId plus, int amount) {
    if (mostCapacity(resource) + mostCapacity(plus) < amount) return test(false);
    return unless(amount <= 0, {Code::AtLeast, resource, present(plus), amount, 0});
  };
  const Overloaded compileKind{
      [&](const AllOf& r) { return compileAll(r); },
      [&](const AnyOf& r) { return compileAny(r); },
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
      [&](const AtLeast& r) { return atLeast(r.resource, r.plus, r.amount); },
      [&](const NearlyFull& r) {
        return atLeast(r.resource, r.plus,
                       leastCapacity(r.resource) + leastCapacity(r.plus) - r.missing);
      },
      [&](const Spend& r) {
        if (mostCapacity(r.resource) + mostCapacity(r.backup) < r.amount + r.floor ||
            mostCapacity(r.resource) < r.floor)
          return test(false);
        return single({Code::Spend, r.resource, present(r.backup), r.amount, r.floor});
      },
      [&](const Drain& r) {
        return single({Code::Drain, r.resource, kNone, r.amount, r.floor});
      },
      [&](const Cap& r) {
        const int limit = r.limit + mostCapacity(r.plusCapacityOf);
        return unless(limit >= mostCapacity(r.resource), {Code::Cap, r.resource, kNone, 0, limit});
      },
      [&](const Refill& r) {
        const int limit =
            std::min(r.limit - leastCapacity(r.lessCapacityOf), mostCapacity(r.resource));
        return unless(limit <= 0, {Code::Refill, r.resource, kNone, 0, limit});
      },
      [&](const Gain& r) {
        return single({Code::Gain, r.resource, kNone, r.amount, mostCapacity(r.resource)});
      },
      [&](const Transfer& r) {
        return single({Code::Transfer, r.resource, r.source, leastCapacity(r.resource) - r.missing,
                       mostCapacity(r.resource) - r.missing});
      },
      [&](const Replace& r) {
        return single({Code::Replace, r.resource, r.source, r.quarters,
                       std::min(r.limit, mostCapacity(r.resource))});
      },
      [&](const Unmodelled&) { return compileUnmodelled(); }};
  return std::visit(compileKind, requirement);
}

bool Evaluator::runOps(Program program, Levels& levels) const {
  return std::ranges::all_of(opsOf(program), [&](const LevelOp& op) { return op.run(levels); });
}

void Evaluator::runChoice(Program program, Front& front) const {
  const Front before = front;
  front.clear();
  for (const Program option : partsOf(program)) {
    if (option.shape == Shape::Ops) {
      for (Levels levels : before) {
        if (runOps(option, levels)) addToFront(front, levels);
      }
    } else {
      Front branch = before;
      run(option, branch);
      for (const Levels& levels : branch) addToFront(front, levels);
    }
  }
}

void Evaluator::run(Program program, Front& front) const {
  if (program.shape == Shape::Fails) {
    front.clear();
  } else if (program.shape == Shape::Ops) {
    std::size_t kept = 0;
    for (Levels levels : front) {
      if (runOps(program, levels)) front[kept++] = levels;
    }
    while (front.size() > kept) front.pop_back();
  } else if (program.shape == Shape::Sequence) {
    for (const Program part : partsOf(program)) {
      if (!front.empty()) run(part, front);
    }
  } else {
    runChoice(program, front);
  }
}

}  // namespace smtroid
