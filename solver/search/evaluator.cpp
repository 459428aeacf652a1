#include "solver/search/evaluator.h"

#include <algorithm>
#include <utility>

#include "region/support/overloaded.h"
#include "solver/planted_fault.h"

namespace smtroid {
namespace {

int levelOf(const Levels& levels, ResourceId resource) {
  return resource == kNo<ResourceId> ? 0 : levels[resource];
}

/// Those that may compile to something else once the capacities have changed.
std::span<const RequirementId> changedAmong(const WorldIndex::Spends& spends, const Levels& before,
                                            const Levels& now) {
  const auto [least, most] = std::minmax({before[spends.resource], now[spends.resource]});
  const int backupBefore = levelOf(before, spends.backup);
  const int backupNow = levelOf(now, spends.backup);
  if ((backupBefore > 0) != (backupNow > 0) || (least != most && least < spends.highestFloor))
    return spends.ids;
  const auto firstBeyond = [&](int room) {
    return spends.ids.begin() +
           (std::ranges::upper_bound(spends.takes, room) - spends.takes.begin());
  };
  return {firstBeyond(least + std::min(backupBefore, backupNow)),
          firstBeyond(most + std::max(backupBefore, backupNow))};
}

}  // namespace

Evaluator::Evaluator(const World& world, const WorldIndex& index, IfUnmodelled unmodelled)
    : world_(world),
      index_(index),
      unmodelled_(unmodelled),
      least_(Progress::empty(world)),
      most_(least_),
      programs_(world.requirements.size()),
      users_(programs_.size(), kNo<LinkId>),
      links_(index.children.size()) {
  for (const ResourceId id : world.resources.ids()) minimum_.set(id, world.resources[id].minimum);
}

void Evaluator::assume(const Progress& least, const Progress& most) {
  changed_.clear();
  if (least == least_ && most == most_) return;
  suppositions_.clear();
  std::swap(least_, leastBefore_);
  std::swap(most_, mostBefore_);
  least_ = least;
  most_ = most;
  // Stale programs leave their ops behind, so now and then start afresh.
  constexpr std::size_t kMostOpsForEach = 6;
  constexpr std::size_t kFewOps = 100'000;
  if (ops_.size() + parts_.size() > kFewOps + kMostOpsForEach * programs_.size())
    return forgetAll();
  for (const auto& [before, now] : {std::pair{&leastBefore_, &least_}, {&mostBefore_, &most_}}) {
    // Nearly all are the same, and to compare them in blocks is many times faster.
    constexpr std::size_t kBlock = 32;
    for (std::size_t first = 0; first < now->items.size(); first += kBlock) {
      const std::size_t end = std::min(first + kBlock, now->items.size());
      const int* counts = &now->items[idAt<ItemId>(first)];
      if (std::equal(counts, counts + (end - first), &before->items[idAt<ItemId>(first)])) continue;
      for (const ItemId item : IdRange<ItemId>(first, end)) {
        if (before->items[item] != now->items[item]) recompile(index_.itemTests[item]);
      }
    }
    for (const FactId fact : before->facts.without(now->facts)) recompile(index_.factTests[fact]);
    for (const FactId fact : now->facts.without(before->facts)) recompile(index_.factTests[fact]);
  }
  for (const ResourceId id : world_.resources.ids()) {
    if (leastBefore_.capacity[id] != least_.capacity[id] ||
        mostBefore_.capacity[id] != most_.capacity[id])
      recompile(index_.capacityReaders[id]);
  }
  for (const WorldIndex::Spends& spends : index_.spends)
    recompile(changedAmong(spends, mostBefore_.capacity, most_.capacity));
}

void Evaluator::reuse(IfUnmodelled unmodelled) {
  suppose({});
  suppositions_.clear();
  if (std::exchange(unmodelled_, unmodelled) != unmodelled &&
      index_.unmodelled != kNo<RequirementId>)
    recompile({&index_.unmodelled, 1});
}

void Evaluator::forgetAll() {
  for (const RequirementId id : programs_.ids()) {
    if (std::exchange(programs_[id], {}).shape != Shape::Uncompiled) changed_.push_back(id);
  }
  ops_.clear();
  parts_.clear();
}

void Evaluator::forget(RequirementId id) {
  programs_[id] = {};
  changed_.push_back(id);
  for (LinkId next = std::exchange(users_[id], kNo<LinkId>); next != kNo<LinkId>;) {
    const Link link = std::exchange(links_[next], {});
    if (programs_[link.user].shape != Shape::Uncompiled) forget(link.user);
    next = link.next;
  }
}

void Evaluator::recompile(std::span<const RequirementId> leaves) {
  for (const RequirementId id : leaves) {
    const Program before = programs_[id];
    if (before.shape == Shape::Uncompiled) continue;
    const std::size_t opsBefore = ops_.size();
    const Program now = compileLeaf(world_.requirements[id]);
    const bool same = now.shape == before.shape && std::ranges::equal(opsOf(now), opsOf(before));
    ops_.erase(ops_.begin() + static_cast<std::ptrdiff_t>(opsBefore), ops_.end());
    if (!same) forget(id);
  }
}

bool Evaluator::isFree(const Program& program) {
  return program.shape == Shape::Ops && program.size == 0 && program.tier == 0;
}

/// To those that were looked at. An AllOf never looks past a part that fails, and past a free
/// option an AnyOf looks only at those that may gain.
void Evaluator::linkParts(RequirementId id) {
  const WorldIndex::Node& node = index_.nodes[id];
  const bool chooses = node.kind == WorldIndex::Node::Kind::Any;
  bool free = false;
  for (const LinkId link : IdRange<LinkId>(node.firstChild, node.firstChild + node.children)) {
    const RequirementId part = index_.children[indexOf(link)];
    if (free && !index_.nodes[part].mayGain) continue;
    if (links_[link].user == kNo<RequirementId>)
      links_[link] = {id, std::exchange(users_[part], link)};
    if (!chooses && programs_[part].shape == Shape::Fails) return;
    free = free || (chooses && isFree(programs_[part]));
  }
}

void Evaluator::suppose(std::span<const FactId> facts) {
  supposed_ = facts;
  supposedMask_ = 0;
  for (const FactId fact : facts) supposedMask_ |= WorldIndex::maskOf(world_, fact);
  supposition_ = facts.empty() ? nullptr : &suppositions_[{facts.begin(), facts.end()}];
}

const Evaluator::Program& Evaluator::compileSlowly(RequirementId id) {
  using Kind = WorldIndex::Node::Kind;
  const bool lasting = supposedMask_ == 0 || (index_.factsTested[id] & supposedMask_) == 0;
  if (!lasting) {
    if (const auto known = supposition_->find(id); known != supposition_->end())
      return known->second;
  }
  const Kind kind = index_.nodes[id].kind;
  Program program = kind == Kind::All   ? compileAll(index_.childrenOf(id))
                    : kind == Kind::Any ? compileAny(index_.childrenOf(id))
                                        : compileLeaf(world_.requirements[id]);
  if (PlantedFault::strikes(PlantedFault::Kind::FoldedToFalse, id)) program = {Shape::Fails};
  if (PlantedFault::strikes(PlantedFault::Kind::FoldedToTrue, id)) program = {Shape::Ops};
  if (!lasting) return supposition_->emplace(id, program).first->second;
  linkParts(id);
  return programs_[id] = program;
}

Evaluator::Program Evaluator::single(const LevelOp& op) {
  ops_.push_back(op);
  const auto gains =
      static_cast<std::uint8_t>(neverGains(op, minimum_) ? 0 : 1 << indexOf(op.resource));
  return {Shape::Ops, gains, 0, static_cast<std::uint32_t>(ops_.size() - 1), 1};
}

Evaluator::Program Evaluator::joined(std::span<const Program> programs) {
  if (programs.size() == 1) return programs.front();
  Program whole{.shape = Shape::Ops, .first = static_cast<std::uint32_t>(ops_.size())};
  for (const Program& part : programs) {
    whole.gains |= part.gains;
    const bool leads = ops_.size() == whole.first;
    for (std::uint32_t at = 0; at < part.size; ++at) {
      const LevelOp op = ops_[part.first + at];  // A copy, since ops_ grows.
      if (leads) {
        ops_.push_back(op);
      } else {
        appendOp(ops_, whole.first, op);
      }
    }
  }
  whole.size = static_cast<std::uint32_t>(ops_.size()) - whole.first;
  return whole;
}

Evaluator::Program Evaluator::compound(Shape shape, const Programs& parts) {
  if (parts.empty()) return {shape == Shape::Sequence ? Shape::Ops : Shape::Fails};
  if (parts.size() == 1) return parts.front();
  const auto first = static_cast<std::uint32_t>(parts_.size());
  parts_.insert(parts_.end(), parts.begin(), parts.end());
  Program whole{.shape = shape, .first = first, .size = static_cast<std::uint32_t>(parts.size())};
  for (const Program& part : parts) whole.gains |= part.gains;
  return whole;
}

Evaluator::Program Evaluator::compileAll(std::span<const RequirementId> all) {
  Programs parts;
  std::uint8_t tier = 0;
  for (const RequirementId id : all) {
    const Program& part = compile(id);
    if (part.shape == Shape::Fails) return part;
    tier = std::max(tier, part.tier);
    if (part.size > 0) parts.push_back(part);
  }
  std::size_t merged = 0;
  for (std::size_t first = 0, end = 1; first < parts.size(); first = end++) {
    while (end < parts.size() && parts[first].shape == Shape::Ops && parts[end].shape == Shape::Ops)
      ++end;
    parts[merged++] = joined({&parts[first], end - first});
  }
  while (parts.size() > merged) parts.pop_back();
  Program program = compound(Shape::Sequence, parts);
  program.tier = tier;
  return program;
}

Evaluator::Program Evaluator::compileAny(std::span<const RequirementId> any) {
  // A fight has hundreds of mixes of ammo, and none beats another.
  constexpr std::size_t kWorthComparing = 12;
  const auto beats = [&](const Program& better, const Program& worse) {
    return better.shape == Shape::Ops && worse.shape == Shape::Ops &&
           dominates(opsOf(better), opsOf(worse), minimum_);
  };
  Programs options;
  const auto add = [&](const Program& option) {
    if (options.size() <= kWorthComparing || option.size <= 1) {
      if (std::ranges::any_of(options, [&](const Program& known) { return beats(known, option); }))
        return;
      options.erase(std::remove_if(options.begin(), options.end(),
                                   [&](const Program& known) { return beats(option, known); }),
                    options.end());
    }
    options.push_back(option);
  };
  std::uint8_t tier = UINT8_MAX;
  bool free = false;
  for (const RequirementId id : any) {
    if (free && !index_.nodes[id].mayGain) continue;
    const Program& option = compile(id);
    if (option.shape == Shape::Fails) continue;
    free = free || isFree(option);
    tier = std::min(tier, option.tier);
    if (option.shape != Shape::Choice) {
      add(option);
      continue;
    }
    for (const Program& nested : partsOf(option)) add(nested);
  }
  Program program = compound(Shape::Choice, options);
  program.tier = tier;
  return program;
}

Evaluator::Program Evaluator::compileUnmodelled() {
  if (unmodelled_ == IfUnmodelled::Fail) return {Shape::Fails};
  Programs refills;
  for (const ResourceId id : world_.resources.ids())
    refills.push_back(single({LevelOp::Code::Refill, id, kNo<ResourceId>, 0, most_.capacity[id]}));
  return joined({refills.data(), refills.size()});
}

Evaluator::Program Evaluator::compileLeaf(const Requirement& requirement) {
  const auto leastCapacity = [&](ResourceId id) { return levelOf(least_.capacity, id); };
  const auto mostCapacity = [&](ResourceId id) { return levelOf(most_.capacity, id); };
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
      [&](const AllOf& r) { return compileAll(r.parts); },
      [&](const AnyOf& r) { return compileAny(r.options); },
      [&](const HasItem& r) {
        if (r.sense == Sense::Fails) return test(least_.items[r.item] < r.count);
        Program program = test(most_.items[r.item] >= r.count);
        program.tier = static_cast<std::uint8_t>(world_.items[r.item].tier);
        return program;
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

bool Evaluator::runOps(const Program& program, Levels& levels) const {
  return std::ranges::all_of(opsOf(program), [&](const LevelOp& op) { return op.run(levels); });
}

void Evaluator::runChoice(const Program& program, Front& front) const {
  const Front before = front;
  front.clear();
  for (const Program& option : partsOf(program)) {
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

void Evaluator::run(const Program& program, Front& front) const {
  if (program.shape == Shape::Fails) {
    front.clear();
  } else if (program.shape == Shape::Ops) {
    std::size_t kept = 0;
    for (Levels levels : front) {
      if (runOps(program, levels)) front[kept++] = levels;
    }
    while (front.size() > kept) front.pop_back();
  } else if (program.shape == Shape::Sequence) {
    for (const Program& part : partsOf(program)) {
      if (!front.empty()) run(part, front);
    }
  } else {
    runChoice(program, front);
  }
}

}  // namespace smtroid
