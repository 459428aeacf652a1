#include "region/ocarina/lower/rule_lowering.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

using Kind = Rule::Kind;

constexpr int kMostHearts = 50;
constexpr int kMaxDepth = 400;
/// For all the rules of a seed. The randomizer's own take under a tenth of it.
constexpr std::size_t kMaxWork = 3'000'000;

RequirementId constant(bool value) { return value ? kFree : kNever; }

/// With nothing to refill, a free option makes the others idle.
RequirementId either(RequirementPool& pool, const std::vector<RequirementId>& options) {
  return std::ranges::find(options, kFree) != options.end() ? kFree : pool.any(options);
}

void requireArguments(const Rule& call, std::size_t count) {
  if (call.parts.size() == count) return;
  throw InputError(fmt::format("{} takes {} argument{}, and is given {}", quote(call.name), count,
                               count == 1 ? "" : "s", call.parts.size()));
}

std::string shown(const Rule& rule) { return quote(onOneLine(rule.source)); }

}  // namespace

RequirementId RuleLowering::lower(const Rule& rule, const Situation& situation) {
  now_ = situation;
  readTheClock_ = false;
  const std::size_t particulars = particulars_;
  const RequirementId worst = forEveryValue(rule, Case::Worst);
  return particulars == particulars_ || seed_.source == Seed::Source::None
             ? worst
             : counts_.unknown(worst, forEveryValue(rule, Case::Best));
}

RequirementId RuleLowering::lower(std::string_view text, const Situation& situation) {
  return lower(parsed(text), situation);
}

const Rule& RuleLowering::parsed(std::string_view text) {
  const auto known = parsed_.find(text);
  return (known != parsed_.end() ? known : parsed_.emplace(text, Rule::parse(text)).first)->second;
}

/// The rule must hold for all the values of each open setting that it reads, or at best for one.
RequirementId RuleLowering::forEveryValue(const Rule& rule, Case which) {
  const RequirementId plain = condition(rule, {});
  const std::string_view name = std::exchange(unsupposed_, {});
  if (name.empty()) return plain;
  std::vector<RequirementId> cases;
  for (const Value& value : *seed_.settings.openValues(name)) {
    supposed_[name] = &value;
    cases.push_back(forEveryValue(rule, which));
  }
  supposed_.erase(name);
  std::ranges::sort(cases);
  cases.erase(std::unique(cases.begin(), cases.end()), cases.end());
  return which == Case::Best ? either(world_.requirements, cases) : world_.requirements.all(cases);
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
  switch (rule.kind) {
    case Kind::Boolean:
    case Kind::Number: return constant(rule.number != 0);
    case Kind::Text: return counted(rule.name, 1);
    case Kind::Name:
    case Kind::Call: return named(rule, scope);
    case Kind::Count: return counted(wordOf(rule.parts[0], scope), numberOf(rule.parts[1], scope));
    case Kind::And:
    case Kind::Or:
    case Kind::Not: return connective(rule, scope);
    case Kind::Equal:
    case Kind::Unequal:
    case Kind::Less:
    case Kind::In: return constant(compare(rule, scope));
    case Kind::Index: break;
  }
  if (rule.name != "skipped_trials")
    throw InputError(unknownName("table", rule.name, {"skipped_trials"}));
  const auto trial = seed_.activeTrials.find(wordOf(rule.parts[0], scope));
  return trial == seed_.activeTrials.end() ? counts_.unknown(kNever, kFree, Luck::Tasks)
                                           : constant(!trial->second);
}

RequirementId RuleLowering::connective(const Rule& rule, const Scope& scope) {
  const RequirementId decisive = constant(rule.kind == Kind::Or);
  std::vector<RequirementId> parts;
  for (const Rule& part : rule.parts) {
    parts.push_back(condition(part, scope));
    if (parts.back() == decisive && rule.kind != Kind::Not) return decisive;
  }
  if (rule.kind == Kind::And) return world_.requirements.all(parts);
  if (rule.kind == Kind::Or) return world_.requirements.any(parts);
  if (parts.front() != kFree && parts.front() != kNever) {
    throw InputError(shown(rule) + R"(: "not" applies only to settings)");
  }
  return constant(parts.front() == kNever);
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
    return world_.requirements.add(HasItem{trick});
  }
  if (name != "has_bottle") return counted(name, 1);
  return world_.requirements.any({atLeast({familyRow("bottle")}, 1), counted("Rutos Letter", 2)});
}

RequirementId RuleLowering::expand(const Helper& helper, const Rule& call, const Scope& scope) {
  requireArguments(call, helper.parameters.size());
  std::string key(call.name);
  key.append(1, now_.age == Age::Child ? '<' : '>').append(map_.nodes()[now_.node].side);
  bool plain = true;
  for (const Rule& argument : call.parts) {
    const Rule& resolved = resolve(argument, scope).rule;
    plain = plain && resolved.parts.empty();
    if (plain) key.append(1, ',').append(resolved.source);
  }
  if (const auto known = calls_.find(key); plain && known != calls_.end()) return known->second;
  const std::size_t particulars = particulars_;
  const RequirementId result = condition(*helper.rule, {&helper, call.parts, &scope});
  if (plain && particulars == particulars_) calls_.emplace(std::move(key), result);
  return result;
}

RequirementId RuleLowering::builtIn(const Rule& call, const Scope& scope) {
  static const Words names = {"at",
                              "here",
                              "has_medallions",
                              "has_stones",
                              "has_hearts",
                              "has_dungeon_rewards",
                              "region_has_shortcuts",
                              "has_all_notes_for_song"};
  if (std::ranges::find(names, call.name) == names.end()) {
    Words known = names;
    for (const auto& helper : logic_.helpers()) known.emplace_back(helper.first);
    std::ranges::sort(known);
    throw InputError(unknownName("helper", call.name, known));
  }
  requireArguments(call, call.name == "at" ? 2 : 1);
  const Rule& first = call.parts.front();
  if (call.name == "here") {
    ++particulars_;
    return doneAt(now_.node, first, scope);
  }
  if (call.name == "at") {
    std::vector<RequirementId> sides;
    for (const std::size_t node : map_.named(wordOf(first, scope), map_.nodes()[now_.node].side)) {
      sides.push_back(doneAt(node, call.parts[1], scope));
    }
    return counts_.unknown(world_.requirements.all(sides), world_.requirements.any(sides),
                           Luck::Tasks);
  }
  if (call.name == "has_all_notes_for_song") return notesOf(wordOf(first, scope));
  if (call.name == "region_has_shortcuts") {
    const auto host = map_.entrances().hostOf(wordOf(first, scope));
    const auto shortened = std::get<Words>(*settingNamed("dungeon_shortcuts"));
    if (!host) return counts_.unknown(kNever, constant(!shortened.empty()));
    return constant(std::ranges::find(shortened, *host) != shortened.end());
  }
  const int count = numberOf(first, scope);
  if (call.name == "has_hearts") {
    if (count > kMostHearts)
      throw InputError(fmt::format("{} asks for more than {} hearts", shown(call), kMostHearts));
    return counted("Piece of Heart", 4 * (count - 3));
  }
  Words rows;
  if (call.name != "has_stones") rows.push_back(familyRow("medallion"));
  if (call.name != "has_medallions") rows.push_back(familyRow("stone"));
  return atLeast(rows, count);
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
  Words known(logic_.events().begin(), logic_.events().end());
  for (const auto& helper : logic_.helpers()) known.emplace_back(helper.first);
  for (const auto& setting : tables().settings) known.push_back(setting.first);
  for (const ItemFacts& item : tables().items) known.push_back(identifierOf(item.name));
  std::ranges::sort(known);
  throw InputError(unknownName("item, event, helper or setting", name, known));
}

RequirementId RuleLowering::timeOfDay(std::string_view name) {
  ++particulars_;
  readTheClock_ = true;
  const Clock wanted = name == "at_day" ? Clock::Day : Clock::Night;
  const auto bySong = [&] { return condition(parsed("can_play(Suns_Song)"), {}); };
  if (now_.clock != Clock::Free) return constant(now_.clock == wanted);
  if (name == "at_night" && now_.nightBySong) return bySong();
  if (!seed_.settings.checksTimeOfDay()) return kFree;

  const auto [entry, isNew] = times_.try_emplace({now_.node, now_.age, wanted});
  if (isNew) {
    entry->second = world_.facts.add({fmt::format("{} by {} as {}", map_.nodes()[now_.node].name,
                                                  nameOf(wanted), nameOf(now_.age))});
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
    entry->second = world_.facts.add({map_.nodes()[node].name + ": " + onOneLine(rule.source)});
    deeds_.push_back({{node, Age::Child}, asChild, entry->second});
    deeds_.push_back({{node, Age::Adult}, asAdult, entry->second});
  }
  return world_.requirements.add(HasFact{entry->second});
}

RequirementId RuleLowering::notesOf(const std::string& song) {
  static const std::map<char, std::string_view> buttons = {{'A', "Ocarina A Button"},
                                                           {'<', "Ocarina C left Button"},
                                                           {'^', "Ocarina C up Button"},
                                                           {'v', "Ocarina C down Button"},
                                                           {'>', "Ocarina C right Button"}};
  const std::string identifier = identifierOf(song);
  if (identifier == "Scarecrow_Song") return atLeast({familyRow("ocarina_button")}, 2);
  const auto tune = seed_.tunes.find(identifier);
  const bool known = tune != seed_.tunes.end();
  std::vector<RequirementId> needed;
  for (const auto& [note, button] : buttons) {
    if (!known || tune->second.find(note) != std::string::npos)
      needed.push_back(counted(button, 1));
  }
  const RequirementId all = world_.requirements.all(needed);
  return known ? all : counts_.unknown(all);
}

bool RuleLowering::compare(const Rule& rule, const Scope& scope) {
  if (rule.kind == Kind::Less)
    return numberOf(rule.parts[0], scope) < numberOf(rule.parts[1], scope);
  const Rule& first = rule.parts[0];
  const bool isParameter = &resolve(first, scope).rule != &first;
  // Two names are compared by their spelling, but a name and a constant would be a silent slip.
  if (first.kind == Kind::Name && rule.parts[1].kind != Kind::Name && !isParameter &&
      !settingNamed(first.name)) {
    Words known;
    for (const auto& setting : tables().settings) known.push_back(setting.first);
    throw InputError(unknownName("setting", first.name, known));
  }
  const Value left = valueOf(first, scope);
  const Value right = valueOf(rule.parts[1], scope);
  if (rule.kind != Kind::In) return (left == right) == (rule.kind == Kind::Equal);
  const auto* list = std::get_if<Words>(&right);
  if (list == nullptr) throw InputError(shown(rule.parts[1]) + " is no setting that holds a list");
  return std::ranges::any_of(*list, [&](const std::string& word) { return left == Value(word); });
}

std::optional<Value> RuleLowering::settingNamed(std::string_view name) {
  if (name == "age") return std::string(nameOf(now_.age));
  if (const auto* open = seed_.settings.openValues(name)) {
    ++particulars_;
    if (supposed_.contains(name)) return *supposed_.at(name);
    if (unsupposed_.empty()) unsupposed_ = name;
    return open->front();
  }
  const Value* value = seed_.settings.forRules(name);
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

Value RuleLowering::valueOf(const Rule& rule, const Scope& scope) {
  const Rule& resolved = resolve(rule, scope).rule;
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
