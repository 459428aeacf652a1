#include "encode/core/requirement_encoder.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/support/overloaded.h"

namespace smtroid {

/// Each call changes the levels, and returns the condition for passing. Levels are taken to lie
/// between 0 and their capacity, and Z3 checks that each primitive keeps them there.
class RequirementEncoder::Primitive {
 public:
  Primitive(RequirementEncoder& encoder, LevelTerms& levels, const Numbers* numbers = nullptr)
      : encoder_(encoder),
        t_(encoder.terms_),
        progress_(encoder.progress_),
        levels_(levels),
        numbers_(numbers) {}

  TermId operator()(const AllOf& all) {
    std::vector<TermId> conditions;
    for (const RequirementId part : all.parts) {
      conditions.push_back(encoder_.run(part, levels_));
      if (conditions.back() == kFalse) break;
    }
    return t_.all(conditions);
  }
  TermId operator()(const AnyOf& any) { return encoder_.runAny(any, levels_); }
  TermId operator()(const HasItem& r) { return with(r.sense, progress_.hasItem(r.item, r.count)); }
  TermId operator()(const HasFact& r) { return with(r.sense, progress_.hasFact(r.fact)); }
  TermId operator()(const HasCapacity& r) {
    return with(r.sense, progress_.hasCapacity(r.resource, r.amount));
  }
  TermId operator()(const AtLeast& r) {
    return t_.atLeast(t_.plus(level(r.resource), level(r.plus)), r.amount);
  }
  TermId operator()(const NearlyFull& r) {
    const TermId room = t_.plus(capacity(r.resource), capacity(r.plus));
    return t_.atMost(t_.plus(room, -r.missing), t_.plus(level(r.resource), level(r.plus)));
  }
  TermId operator()(const Spend& r) {
    const TermId left = t_.minus(level(r.resource), number(r.amount));
    const TermId floor = number(r.floor);
    const TermId backup = level(r.backup);
    const TermId suffices = t_.atMost(floor, left);
    if (t_.constant(backup) == 0) {
      levels_[r.resource] = left;
      return suffices;
    }
    const TermId backupLeft = t_.minus(t_.plus(backup, left), floor);
    levels_[r.resource] = t_.ite(suffices, left, floor);
    levels_[r.backup] = t_.ite(suffices, backup, backupLeft);
    return t_.all({t_.atLeast(backupLeft, 0), t_.atMost(floor, capacity(r.resource))});
  }
  TermId operator()(const Drain& r) {
    const TermId now = level(r.resource);
    const TermId left = t_.minus(now, number(r.amount));
    return set(r.resource, t_.max(left, t_.min(now, number(r.floor))));
  }
  TermId operator()(const Cap& r) {
    const TermId limit = t_.plus(capacity(r.plusCapacityOf), number(r.limit));
    if (t_.atMost(capacity(r.resource), limit) == kTrue) return kTrue;
    return set(r.resource, t_.constant(limit) == 0 ? limit : t_.min(level(r.resource), limit));
  }
  TermId operator()(const Refill& r) {
    const TermId limit = t_.minus(number(r.limit), capacity(r.lessCapacityOf));
    const TermId full = capacity(r.resource);
    if (t_.constant(limit) >= kMaxLevel || t_.atMost(full, limit) == kTrue)
      return set(r.resource, full);
    return set(r.resource, t_.max(level(r.resource), t_.min(limit, full)));
  }
  TermId operator()(const Gain& r) {
    return set(r.resource,
               t_.min(t_.plus(level(r.resource), number(r.amount)), capacity(r.resource)));
  }
  TermId operator()(const Transfer& r) {
    const TermId wanted =
        t_.minus(t_.minus(capacity(r.resource), number(r.missing)), level(r.resource));
    const TermId moved = t_.min(t_.max(wanted, t_.number(0)), level(r.source));
    set(r.source, t_.minus(level(r.source), moved));
    return set(r.resource, t_.plus(level(r.resource), moved));
  }
  TermId operator()(const Replace& r) {
    const TermId moved = t_.min(level(r.source), t_.min(number(r.limit), capacity(r.resource)));
    set(r.source, t_.number(0));
    return set(r.resource, r.quarters == 4 ? moved : t_.over(t_.times(moved, r.quarters), 4));
  }
  TermId operator()(const Unmodelled& /*unused*/) {
    std::vector<TermId> inRange;
    for (const ResourceId resource : encoder_.world_.resources.ids()) {
      levels_[resource] = encoder_.chosenLevel();
      inRange.push_back(t_.atLeast(levels_[resource], 0));
      inRange.push_back(t_.atMost(levels_[resource], capacity(resource)));
    }
    return t_.all(inRange);
  }

 private:
  TermId with(Sense sense, TermId test) { return sense == Sense::Holds ? test : t_.negation(test); }
  TermId number(int value) { return numbers_ != nullptr ? (*numbers_)(value) : t_.number(value); }
  TermId level(ResourceId resource) {
    return resource == kNo<ResourceId> ? t_.number(0) : levels_[resource];
  }
  TermId capacity(ResourceId resource) {
    return resource == kNo<ResourceId> ? t_.number(0) : progress_.capacity(resource);
  }
  TermId set(ResourceId resource, TermId value) {
    levels_[resource] = value;
    return kTrue;
  }

  RequirementEncoder& encoder_;
  Terms& t_;
  ProgressTerms& progress_;
  LevelTerms& levels_;
  const Numbers* numbers_;
};

RequirementEncoder::RequirementEncoder(const World& world, Terms& terms, ProgressTerms& progress,
                                       std::string choicePrefix)
    : world_(world),
      terms_(terms),
      progress_(progress),
      choicePrefix_(std::move(choicePrefix)),
      summaries_(world.requirements.size()) {}

Transition RequirementEncoder::encode(RequirementId requirement, const LevelTerms& before) {
  choices_ = 0;
  return encodeNext(requirement, before);
}

Transition RequirementEncoder::encodeNext(RequirementId requirement, const LevelTerms& before) {
  Transition transition{kFalse, before};
  transition.passes = run(requirement, transition.after);
  return transition;
}

Transition RequirementEncoder::encodeSpend(const Spend& spend, const LevelTerms& before) {
  Transition transition{kFalse, before};
  transition.passes = Primitive(*this, transition.after)(spend);
  return transition;
}

Transition RequirementEncoder::encodeWith(const Numbers& numbers, RequirementId primitive,
                                          const LevelTerms& before) {
  choices_ = 0;
  Transition transition{kFalse, before};
  transition.passes =
      std::visit(Primitive(*this, transition.after, &numbers), world_.requirements[primitive]);
  return transition;
}

TermId RequirementEncoder::progressAllows(RequirementId requirement) {
  return summarize(requirement).allows;
}

RequirementEncoder::Summary RequirementEncoder::summarize(RequirementId id) {
  if (summaries_[id].allows != kNo<TermId>) return summaries_[id];
  const Requirement& requirement = world_.requirements[id];
  const bool all = std::holds_alternative<AllOf>(requirement);
  Summary summary{kTrue, false};
  if (all || std::holds_alternative<AnyOf>(requirement)) {
    std::vector<TermId> parts;
    summary.pure = true;
    for (const RequirementId child : childrenOf(requirement)) {
      const Summary part = summarize(child);
      parts.push_back(part.allows);
      summary.pure = summary.pure && part.pure;
      if (all && part.allows == kFalse) break;
    }
    summary.allows = all ? terms_.all(parts) : terms_.any(parts);
  } else if (std::holds_alternative<HasItem>(requirement) ||
             std::holds_alternative<HasFact>(requirement) ||
             std::holds_alternative<HasCapacity>(requirement)) {
    LevelTerms unused;
    summary = {std::visit(Primitive(*this, unused), requirement), true};
  }
  summary.pure = summary.pure || summary.allows == kFalse;
  return summaries_[id] = summary;
}

TermId RequirementEncoder::run(RequirementId id, LevelTerms& levels) {
  const Summary summary = summarize(id);
  return summary.pure ? summary.allows
                      : std::visit(Primitive(*this, levels), world_.requirements[id]);
}

TermId RequirementEncoder::runAny(const AnyOf& any, LevelTerms& levels) {
  std::vector<Transition> options;
  options.reserve(any.options.size());
  for (const RequirementId option : any.options) options.push_back(encodeNext(option, levels));
  const Transition merged = choiceOf(options, levels);
  levels = merged.after;
  return merged.passes;
}

Transition RequirementEncoder::choiceOf(std::span<const Transition> options,
                                        const LevelTerms& before) {
  // Options that leave the same levels need no choice between them.
  std::vector<Transition> outcomes;
  for (const Transition& option : options) {
    if (option.passes == kFalse) continue;
    const auto same = std::ranges::find(outcomes, option.after, &Transition::after);
    if (same == outcomes.end()) {
      outcomes.push_back(option);
    } else {
      same->passes = terms_.any({same->passes, option.passes});
    }
  }
  if (outcomes.empty()) return {kFalse, before};

  Transition merged = outcomes.back();
  outcomes.pop_back();
  for (const Transition& outcome : outcomes) {
    const TermId taken = terms_.boolVariable(nextChoice());
    merged.passes = terms_.ite(taken, outcome.passes, merged.passes);
    for (const ResourceId resource : world_.resources.ids()) {
      merged.after[resource] = terms_.ite(taken, outcome.after[resource], merged.after[resource]);
    }
  }
  return merged;
}

TermId encodeBounds(Terms& terms, const Target& target, const LevelTerms& levels) {
  std::vector<TermId> conditions;
  for (const AtLeast& bound : target.bounds) {
    const TermId extra = bound.plus == kNo<ResourceId> ? terms.number(0) : levels[bound.plus];
    conditions.push_back(terms.atLeast(terms.plus(levels[bound.resource], extra), bound.amount));
  }
  return terms.all(conditions);
}

std::string RequirementEncoder::nextChoice() {
  return fmt::format("{} {}", choicePrefix_, choices_++);
}

}  // namespace smtroid
