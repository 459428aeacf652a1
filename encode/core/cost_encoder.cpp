#include "encode/core/cost_encoder.h"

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

Transition CostEncoder::costsOf(RequirementId id, const LevelTerms& before,
                                const LeavesOut& leavesOut) {
  // That numbers the choices from 0 again.
  return run(id, encoder_.encode(kFree, before).after, leavesOut);
}

Transition CostEncoder::run(RequirementId id, const LevelTerms& before,
                            const LeavesOut& leavesOut) {
  if (leavesOut(id)) return {kFalse, before};
  if (footprints_.of(id).onlyTests) return {kTrue, before};
  const Requirement& requirement = world_.requirements[id];
  if (const auto* any = std::get_if<AnyOf>(&requirement)) {
    std::vector<Transition> options;
    for (const RequirementId option : any->options)
      options.push_back(run(option, before, leavesOut));
    return encoder_.choiceOf(options, before);
  }
  const auto* all = std::get_if<AllOf>(&requirement);
  if (all == nullptr) return encoder_.encodeNext(id, before);
  std::vector<TermId> conditions;
  LevelTerms levels = before;
  for (const RequirementId part : all->parts) {
    const Transition taken = run(part, levels, leavesOut);
    if (taken.passes == kFalse) return taken;
    conditions.push_back(taken.passes);
    levels = taken.after;
  }
  return {terms_.all(conditions), levels};
}

LevelTerms CostEncoder::untouchedBy(RequirementId id, LevelTerms before,
                                    const LevelTerms& unknown) {
  for (const ResourceId resource : world_.resources.ids()) {
    const Footprint footprint = footprints_.of(id);
    const bool none = terms_.constant(before[resource]) == 0;
    if (((none ? footprint.supplies : footprint.changes) & Footprint::bitOf(resource)) != 0)
      before[resource] = unknown[resource];
  }
  return before;
}

std::optional<AtLeast> leastHeldFor(const Requirement& primitive) {
  if (const auto* test = std::get_if<AtLeast>(&primitive)) return *test;
  const auto* spend = std::get_if<Spend>(&primitive);
  if (spend == nullptr) return std::nullopt;
  return AtLeast{spend->resource, spend->amount + spend->floor, spend->backup};
}

}  // namespace smtroid
