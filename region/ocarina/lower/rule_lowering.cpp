#include "region/ocarina/lower/rule_lowering.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/ocarina/lower/vocabulary.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

using Kind = Rule::Kind;

constexpr int kMaxDepth = 400;
/// For all the rules of a seed. The randomizer's own take under a tenth of it.
constexpr std::size_t kMaxWork = 3'000'000;

RequirementId constant(bool value) { return value ? kFree : kNever; }

/// With nothing to refill, a free option makes the others idle.
RequirementId either(RequirementPool& pool, const std::vector<RequirementId>& options) {
  return std::ranges::find(options, kFree) != options.end() ? kFree : pool.any(options);
}

std::string shown(const Rule& rule) { return quote(onOneLine(rule.source)); }

}  // namespace

RequirementId RuleLowering::lower(const Rule& rule, const Situation& situation) {
  now_ = situation;
  readTheClock_ = false;
  // The rule must hold for all the values of each open setting that it reads, or at best for one.
  std::vector<RequirementId> cases =
      seed_.settings.inEveryCase([&] { return condition(rule, {}); });
  if (cases.size() == 1) return cases.front();
  sortUnique(cases);
  return counts_.unknown(world_.requirements.all(cases), either(world_.requirements, cases));
}

RequirementId RuleLowering::lower(std::string_view text, const Situation& situation) {
  return lower(parsed(text), situation);
}

const Rule& RuleLowering::parsed(std::string_view text) {
  const auto known = parsed_.find(text);
  return (known != parsed_.end() ? known : parsed_.emplace(text, Rule::parse(text)).first)->second;
}

RuleLowering::Bound RuleLowering::resolve(const Rule& rule, const Scope& scope) {
  if (rule.kind != Kind::Name || scope.helper == nullptr) return {rule, scope};
  const auto& names = scope.helper->parameters;
  const auto position =
      static_cast<std::size_t>(std::ranges::find(names, rule.name) - names.begin());
  if (position == names.size()) return {rule, scope};
  return resolve(scope.arguments[position], *scope.outer);
}

RequirementId RuleLowering::condition(const Rule& given, const Scope& givenScope) {
  if (++work_ > kMaxWork) {
    throw InputError(fmt::format("the rules expand to more than {} parts", kMaxWork));
  }
  if (++depth_ > kMaxDepth) {
    throw InputError(fmt::format("at {}, helpers expand more than {} deep; does one call itself?",
                                 shown(given), kMaxDepth));
  }
  const Bound bound = resolve(given, givenScope);
  const RequirementId result = byKind(bound.rule, bound.scope);
  --depth_;
  return result;
}

RequirementId RuleLowering::byKind(const Rule& rule, const Scope& scope) {
  if (unknownIn(rule, scope.helper, logic_, seed_.settings) != nullptr) return notUnderstood();
  switch (rule.kind) {
    case Kind::Boolean:
    case Kind::Number: return constant(rule.number != 0);
    case Kind::Text: return counted(rule.name, 1);
    case Kind::Name:
    case Kind::Call: return named(rule, scope);
    case Kind::Count: return counted(wordOf(rule.parts[0], scope), numberOf(rule.parts[1], scope));
    case Kind::And:
    case Kind::Or: return connective(rule, scope);
    case Kind::Not: return negation(rule, scope);
    case Kind::Equal:
    case Kind::Unequal:
    case Kind::Less:
    case Kind::In: return constant(compare(rule, scope));
    case Kind::List: throw InputError(shown(rule) + " is a list, and no condition");
    case Kind::Index: break;
  }
  const auto trial = seed_.activeTrials.find(wordOf(rule.parts[0], scope));
  return trial == seed_.activeTrials.end() ? counts_.unknown(kNever, kFree, Luck::Tasks)
                                           : constant(!trial->second);
}

RequirementId RuleLowering::notUnderstood() {
  ++notUnderstood_;
  // So no helper's result is kept, and a `not` around a later call counts it too.
  ++particulars_;
  return world_.requirements.add(Unmodelled{});
}

RequirementId RuleLowering::connective(const Rule& rule, const Scope& scope) {
  const RequirementId decisive = constant(rule.kind == Kind::Or);
  std::vector<RequirementId> parts;
  for (const Rule& part : rule.parts) {
    parts.push_back(condition(part, scope));
    if (parts.back() == decisive) return decisive;
  }
  return rule.kind == Kind::And ? world_.requirements.all(parts) : world_.requirements.any(parts);
}

/// Nothing that a player gains may close a way, so here a trick is a setting of the seed.
RequirementId RuleLowering::negation(const Rule& rule, const Scope& scope) {
  const bool outer = std::exchange(negated_, true);
  const std::size_t before = notUnderstood_;
  const RequirementId part = condition(rule.parts.front(), scope);
  negated_ = outer;
  if (part == kFree || part == kNever) return constant(part == kNever);
  if (outer || notUnderstood_ != before) return notUnderstood();
  if (!seed_.tables().fromCheckout)
    throw InputError(shown(rule) + R"(: "not" applies only to settings)");
  lacks_.insert(shown(rule));
  return counts_.unknown(kNever);
}

RequirementId RuleLowering::named(const Rule& rule, const Scope& scope) {
  const std::string_view name = rule.name;
  if (name == "at_day" || name == "at_night" || name == "at_dampe_time") return timeOfDay(name);
  if (const auto helper = logic_.helpers().find(name); helper != logic_.helpers().end()) {
    return expand(helper->second, rule, scope);
  }
  if (rule.kind == Kind::Call) return builtIn(rule, scope);
  if (const auto value = settingNamed(name)) return constant(Settings::isTrue(*value));
  if (const ItemId trick = counts_.trick(name); trick != kNo<ItemId>) {
    return negated_ ? constant(seed_.settings.allowsTrick(name))
                    : world_.requirements.add(HasItem{trick});
  }
  if (name != "has_bottle") return counted(name, 1);
  return world_.requirements.any({atLeast({familyRow("bottle")}, 1), counted("Rutos Letter", 2)});
}

RequirementId RuleLowering::expand(const Helper& helper, const Rule& call, const Scope& scope) {
  requireArguments(call, helper.parameters.size(), helper.parameters.size());
  std::string key(call.name);
  key.append(1, now_.age == Age::Child ? '<' : '>').append(map_.nodes()[now_.node].side);
  if (negated_) key += '!';
  bool plain = true;
  for (const Rule& argument : call.parts) {
    const Rule& resolved = resolve(argument, scope).rule;
    plain = plain && resolved.parts.empty();
    if (plain) key.append(1, ',').append(resolved.source);
  }
  if (const auto known = calls_.find(key); plain && known != calls_.end()) return known->second;
  const std::size_t particulars = particulars_ + seed_.settings.openReadings();
  const RequirementId result = condition(*helper.rule, {&helper, call.parts, &scope});
  if (plain && particulars == particulars_ + seed_.settings.openReadings())
    calls_.emplace(std::move(key), result);
  return result;
}

RequirementId RuleLowering::atLeast(const Words& rows, int count) {
  // A sum costs up to the square of its count.
  work_ += static_cast<std::size_t>(std::max(0, count)) * (count > 100 ? 100U : 1U);
  return counts_.atLeast(rows, count, map_.nodes()[now_.node].side);
}

RequirementId RuleLowering::counted(std::string_view name, int count) {
  const std::string identifier = identifierOf(name);
  if (counts_.has(identifier) || logic_.events().contains(identifier)) {
    return atLeast({identifier}, count);
  }
  // Releases have such slips. The randomizer takes each for an event that never happens.
  if (seed_.tables().fromCheckout) return constant(count <= 0);
  throw InputError(unknownItemOrEvent(name, logic_));
}

RequirementId RuleLowering::timeOfDay(std::string_view name) {
  ++particulars_;
  readTheClock_ = true;
  const Clock wanted = name == "at_day" ? Clock::Day : Clock::Night;
  const auto bySong = [&] { return condition(parsed("can_play(Suns_Song)"), {}); };
  if (now_.clock != Clock::Free) return constant(now_.clock == wanted);
  if (name == "at_night" && now_.nightBySong) return bySong();
  if (!checksTime_) return kFree;

  const auto [entry, isNew] = times_.try_emplace({now_.node, now_.age, wanted});
  if (isNew) {
    entry->second = world_.facts.add({fmt::format("{} by {} as {}{}", map_.nodes()[now_.node].name,
                                                  nameOf(wanted), nameOf(now_.age), seed_.tag)});
    deeds_.push_back({{now_.node, now_.age, wanted}, kFree, entry->second});
  }
  const RequirementId arrived = world_.requirements.add(HasFact{entry->second});
  return name == "at_dampe_time" ? arrived : either(world_.requirements, {bySong(), arrived});
}

/// Either age may do it, whichever is asking.
RequirementId RuleLowering::doneAt(std::size_t node, const Rule& rule, const Scope& scope) {
  const Situation asking = std::exchange(now_, {node, Age::Child});
  const bool readTheClock = readTheClock_;
  const RequirementId asChild = condition(rule, scope);
  now_.age = Age::Adult;
  const RequirementId asAdult = condition(rule, scope);
  now_ = asking;
  readTheClock_ = readTheClock;
  if (asChild == kNever && asAdult == kNever) return kNever;

  const auto [entry, isNew] = anonymous_.try_emplace({node, asChild, asAdult});
  if (isNew) {
    entry->second =
        world_.facts.add({map_.nodes()[node].name + ": " + onOneLine(rule.source) + seed_.tag});
    deeds_.push_back({{node, Age::Child}, asChild, entry->second});
    deeds_.push_back({{node, Age::Adult}, asAdult, entry->second});
  }
  return world_.requirements.add(HasFact{entry->second});
}

bool RuleLowering::compare(const Rule& rule, const Scope& scope) {
  if (rule.kind == Kind::Less)
    return numberOf(rule.parts[0], scope) < numberOf(rule.parts[1], scope);
  const Value left = valueOf(rule.parts[0], scope);
  const Value right = valueOf(rule.parts[1], scope);
  if (rule.kind != Kind::In) return (left == right) == (rule.kind == Kind::Equal);
  const auto* list = std::get_if<Words>(&right);
  if (list == nullptr) throw InputError(shown(rule.parts[1]) + " is no setting that holds a list");
  return std::ranges::any_of(*list, [&](const std::string& word) { return left == Value(word); });
}

std::optional<Value> RuleLowering::settingNamed(std::string_view name) {
  if (name == "age") return std::string(nameOf(now_.age));
  return seed_.settings.forRules(name);
}

Value RuleLowering::valueOf(const Rule& rule, const Scope& scope) {
  const auto [resolved, inner] = resolve(rule, scope);
  if (resolved.kind == Kind::Call && resolved.name == "boulder_type")
    return boulderAt(resolved.parts.front(), inner);
  if (resolved.kind == Kind::List) {
    Words words;
    for (const Rule& part : resolved.parts) words.push_back(wordOf(part, inner));
    return words;
  }
  if (resolved.kind == Kind::Boolean) return resolved.number != 0;
  if (resolved.kind == Kind::Number) return resolved.number;
  auto setting = resolved.kind == Kind::Name ? settingNamed(resolved.name) : std::nullopt;
  return setting ? std::move(*setting) : Value(wordOf(rule, scope));
}

int RuleLowering::numberOf(const Rule& rule, const Scope& scope) {
  const Value value = valueOf(rule, scope);
  if (!std::holds_alternative<int>(value)) {
    throw InputError("expected a number or a setting that holds one, found " + shown(rule));
  }
  return std::get<int>(value);
}

std::string RuleLowering::wordOf(const Rule& rule, const Scope& scope) {
  const Rule& resolved = resolve(rule, scope).rule;
  if (resolved.kind != Kind::Name && resolved.kind != Kind::Text) {
    throw InputError("expected a name or a text, found " + shown(resolved));
  }
  return std::string(resolved.name);
}

}  // namespace smtroid::ocarina
