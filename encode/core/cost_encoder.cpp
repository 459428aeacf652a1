#include "encode/core/cost_encoder.h"

#include "encode/core/joint_cap.h"

namespace smtroid {

CostEncoder::CostEncoder(const World& world, Terms& terms, ProgressTerms& progress)
    : world_(world),
      terms_(terms),
      progress_(progress),
      encoder_(world, terms, progress),
      footprints_(world),
      guards_(world.requirements.size(), kNo<TermId>) {}

TermId CostEncoder::guardOf(RequirementId id) {
  if (footprints_.of(id).onlyTests) return encoder_.progressAllows(id);
  if (guards_[id] != kNo<TermId>) return guards_[id];
  const Requirement& requirement = world_.requirements[id];
  std::vector<TermId> parts;
  for (const RequirementId child : childrenOf(requirement)) parts.push_back(guardOf(child));
  if (const std::optional<AtLeast> least = leastHeldFor(requirement)) {
    TermId room = progress_.capacity(least->resource);
    if (least->plus != kNo<ResourceId>) room = terms_.plus(room, progress_.capacity(least->plus));
    parts.push_back(terms_.atLeast(room, least->amount));
  }
  return guards_[id] =
             std::holds_alternative<AnyOf>(requirement) ? terms_.any(parts) : terms_.all(parts);
}

TermId CostEncoder::guardOf(const Cap& cap) {
  const TermId extra = cap.plusCapacityOf == kNo<ResourceId>
                           ? terms_.number(0)
                           : progress_.capacity(cap.plusCapacityOf);
  return terms_.negation(
      terms_.atMost(progress_.capacity(cap.resource), terms_.plus(extra, cap.limit)));
}

Transition CostEncoder::costsOf(RequirementId id, const LevelTerms& before,
                                const Omissions& omissions) {
  // That numbers the choices from 0 again.
  return run(id, encoder_.encode(kFree, before).after, omissions);
}

Transition CostEncoder::run(RequirementId id, const LevelTerms& before,
                            const Omissions& omissions) {
  if (omissions.isShut(id)) return {kFalse, before};
  if (footprints_.of(id).onlyTests) return {kTrue, before};
  const Requirement& requirement = world_.requirements[id];
  if (const auto* any = std::get_if<AnyOf>(&requirement)) return choose(*any, before, omissions);
  if (const auto* cap = std::get_if<Cap>(&requirement); cap != nullptr && omissions.isIdle(*cap))
    return {kTrue, before};
  const auto* spend = std::get_if<Spend>(&requirement);
  if (spend != nullptr && spend->backup != kNo<ResourceId>) return pay(*spend, before);
  const auto* all = std::get_if<AllOf>(&requirement);
  if (all == nullptr) return encoder_.encodeNext(id, before);
  std::vector<TermId> conditions;
  LevelTerms levels = before;
  for (const RequirementId part : all->parts) {
    const Transition taken = run(part, levels, omissions);
    if (taken.passes == kFalse) return taken;
    conditions.push_back(taken.passes);
    levels = taken.after;
  }
  return {terms_.all(conditions), levels};
}

Transition CostEncoder::choose(const AnyOf& any, const LevelTerms& before,
                               const Omissions& omissions) {
  constexpr std::size_t kManyOptions = 16;
  std::vector<Transition> options;
  std::optional<JointCap> joint;
  for (const RequirementId option : any.options) {
    const auto cap = any.options.size() < kManyOptions ? std::nullopt
                                                       : JointCap::of(world_.requirements, option);
    if (cap && !joint) joint = cap;
    if (!cap || !joint->widenTo(*cap)) options.push_back(run(option, before, omissions));
  }
  if (joint) options.push_back(joint->encode(before, encoder_, terms_));
  return encoder_.choiceOf(options, before);
}

/// Two payments in a row come to one of their sum, for every player. Z3 would otherwise try, for
/// each hit of a strat, whether that is the one that starts on the backup.
Transition CostEncoder::pay(Spend spend, LevelTerms before) {
  TermId& level = before[spend.resource];
  TermId& backup = before[spend.backup];
  if (terms_.constant(backup) == 0) return encoder_.encodeSpend(spend, before);
  if (const auto last = payments_.find({level, backup}); last != payments_.end()) {
    const Spend& paid = last->second.spend;
    if (paid == Spend{spend.resource, paid.amount, spend.floor, spend.backup} &&
        paid.amount <= kMaxLevel && spend.amount >= 0) {
      spend.amount += paid.amount;
      std::tie(level, backup) = last->second.from;
    }
  }
  const Transition taken = encoder_.encodeSpend(spend, before);
  payments_.try_emplace({taken.after[spend.resource], taken.after[spend.backup]},
                        Payment{spend, {level, backup}});
  return taken;
}

LevelTerms CostEncoder::untouchedBy(RequirementId id, LevelTerms before,
                                    const LevelTerms& unknown) {
  const Footprint footprint = footprints_.of(id);
  for (const ResourceId resource : world_.resources.ids()) {
    const bool staysEmpty =
        footprint.ceiling[resource] == 0 && terms_.constant(before[resource]) == 0;
    if (!staysEmpty && (footprint.changes & Footprint::bitOf(resource)) != 0)
      before[resource] = unknown[resource];
  }
  return before;
}

TermId CostEncoder::withinCeiling(RequirementId id, const LevelTerms& before,
                                  const LevelTerms& after) {
  const Levels ceiling = ceilingOf(id);
  std::vector<TermId> bounds;
  for (const ResourceId resource : world_.resources.ids()) {
    if (after[resource] == before[resource]) continue;
    bounds.push_back(terms_.any({terms_.atMost(after[resource], before[resource]),
                                 terms_.atMost(after[resource], ceiling[resource])}));
  }
  return terms_.all(bounds);
}

std::optional<AtLeast> leastHeldFor(const Requirement& primitive) {
  if (const auto* test = std::get_if<AtLeast>(&primitive)) return *test;
  const auto* spend = std::get_if<Spend>(&primitive);
  if (spend == nullptr) return std::nullopt;
  return AtLeast{spend->resource, spend->amount + spend->floor, spend->backup};
}

}  // namespace smtroid
