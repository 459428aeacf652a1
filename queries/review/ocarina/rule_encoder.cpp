#include "queries/review/ocarina/rule_encoder.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "region/names/names.h"

namespace smtroid::ocarina::review {
namespace {

constexpr int kDeepestExpansion = 400;
/// For one rule.
constexpr std::size_t kMostParts = 200'000;

constexpr std::array<std::string_view, 9> kRewards = {
    "Kokiri_Emerald",  "Goron_Ruby",       "Zora_Sapphire",    "Forest_Medallion", "Fire_Medallion",
    "Water_Medallion", "Shadow_Medallion", "Spirit_Medallion", "Light_Medallion"};
constexpr std::size_t kStones = 3;

/// What the randomizer works out from other settings and items. Null for any other name.
const Rule* derived(std::string_view name) {
  static const std::map<std::string_view, Rule> rules = {
      {"disable_trade_revert",
       Rule::parse(
           "adult_trade_shuffle or shuffle_interior_entrances or shuffle_overworld_entrances")},
      {"entrance_shuffle",
       Rule::parse(
           "shuffle_interior_entrances or shuffle_overworld_entrances or "
           "shuffle_dungeon_entrances or shuffle_grotto_entrances or shuffle_bosses or "
           "shuffle_gerudo_valley_river_exit or owl_drops or warp_songs or spawn_positions")},
      {"keysanity",
       Rule::parse("shuffle_smallkeys != 'vanilla' and shuffle_smallkeys != 'dungeon'")},
      {"has_bottle",
       Rule::parse("Bottle or (Rutos_Letter, 2) or 'Deliver Letter' or 'Sell Big Poe'")}};
  const auto found = rules.find(name);
  return found == rules.end() ? nullptr : &found->second;
}

bool isClock(std::string_view name) {
  return name == "at_day" || name == "at_night" || name == "at_dampe_time";
}

}  // namespace

bool isBuiltIn(std::string_view name) {
  static const std::set<std::string_view> names = {"age",
                                                   "at",
                                                   "here",
                                                   "had_night_start",
                                                   "has_all_notes_for_song",
                                                   "has_dungeon_rewards",
                                                   "has_hearts",
                                                   "has_medallions",
                                                   "has_stones",
                                                   "region_has_shortcuts",
                                                   "selected_adult_trade_item",
                                                   "skip_child_zelda",
                                                   "skipped_trials"};
  return names.contains(name) || isClock(name) || derived(name) != nullptr;
}

TermId RuleEncoder::encode(const Access& access, const std::string& age,
                           const std::set<const Rule*>& dropped) {
  region_ = access.origin.region;
  age_ = age;
  dropped_ = &dropped;
  depth_ = 0;
  work_ = 0;
  try {
    return terms().all({layoutOf(access), condition(*access.rule, {})});
  } catch (const InputError& error) {
    const audit::Finding place = access.finding();
    throw DataFault(fmt::format("{}:{}: {}", place.file, place.line, error.what()),
                    {Fault::Kind::Malformed, place.file, access.origin.pointer, error.what()});
  }
}

TermId RuleEncoder::layoutOf(const Access& access) {
  if (access.dungeon.empty()) return kTrue;
  const TermId masterQuest = inputs_.isMasterQuest(access.dungeon);
  return access.masterQuest ? masterQuest : terms().negation(masterQuest);
}

RuleEncoder::Argument RuleEncoder::resolve(const Rule& rule, const Call& call) {
  if (rule.kind != Rule::Kind::Name || call.macro == nullptr) return {rule, call};
  const auto& names = call.macro->parameters;
  const auto at = static_cast<std::size_t>(std::ranges::find(names, rule.name) - names.begin());
  return at == names.size() ? Argument{rule, call} : resolve(call.arguments[at], *call.outer);
}

std::string RuleEncoder::wordOf(const Rule& rule, const Call& call) {
  const Rule& resolved = resolve(rule, call).rule;
  const bool word = resolved.kind == Rule::Kind::Name || resolved.kind == Rule::Kind::Text;
  return onOneLine(word ? resolved.name : resolved.source);
}

TermId RuleEncoder::condition(const Rule& given, const Call& givenCall) {
  if (dropped_->contains(&given)) return kFalse;
  if (++work_ > kMostParts || ++depth_ > kDeepestExpansion) {
    throw InputError("its helpers expand without end; does one call itself?");
  }
  const Argument bound = resolve(given, givenCall);
  const TermId result = byKind(bound.rule, bound.call);
  --depth_;
  return result;
}

TermId RuleEncoder::byKind(const Rule& rule, const Call& call) {
  using Kind = Rule::Kind;
  const std::vector<Rule>& parts = rule.parts;
  if (rule.kind == Kind::And || rule.kind == Kind::Or) {
    std::vector<TermId> each;
    for (const Rule& part : parts) {
      each.push_back(condition(part, call));
      if (each.back() == Terms::boolean(rule.kind == Kind::Or)) break;
    }
    return rule.kind == Kind::And ? terms().all(each) : terms().any(each);
  }
  switch (rule.kind) {
    case Kind::Text: return holding(rule.name, terms().number(1));
    case Kind::Name:
    case Kind::Call:
    case Kind::Index: return named(rule, call);
    case Kind::Count: return holding(wordOf(parts[0], call), numberOf(parts[1], call));
    case Kind::Not: return terms().negation(condition(parts[0], call));
    case Kind::Equal: return equal(parts[0], parts[1], call);
    case Kind::Unequal: return terms().negation(equal(parts[0], parts[1], call));
    case Kind::Less: return less(parts[0], parts[1], call);
    case Kind::In: return member(parts[0], parts[1], call);
    default: return Terms::boolean(rule.number != 0);
  }
}

TermId RuleEncoder::named(const Rule& rule, const Call& call) {
  const std::string name(rule.name);
  if (isClock(name)) return inputs_.termFor({Input::Kind::Clock, name});
  if (const auto helper = book_.helpers.find(name); helper != book_.helpers.end()) {
    return expand(helper->second, rule, call);
  }
  if (rule.kind != Rule::Kind::Name) return called(rule, call);
  if (std::isupper(static_cast<unsigned char>(name.front())) != 0) {
    return holding(name, terms().number(1));
  }
  if (derived(name) != nullptr && inputs_.fixed(name) == nullptr) {
    return condition(*derived(name), {});
  }
  return inputs_.termFor({isTrick(name) ? Input::Kind::Trick : Input::Kind::Switch, name});
}

TermId RuleEncoder::expand(const Macro& macro, const Rule& rule, const Call& call) {
  if (rule.parts.size() != macro.parameters.size()) {
    throw InputError(fmt::format("{} is given {} arguments, and takes {}", quote(rule.name),
                                 rule.parts.size(), macro.parameters.size()));
  }
  std::string key = fmt::format("{} {}", age_, rule.name);
  bool plain = true;
  for (const Rule& argument : rule.parts) {
    const Rule& resolved = resolve(argument, call).rule;
    plain = plain && resolved.parts.empty();
    key.append(",").append(resolved.source);
  }
  if (const auto known = calls_.find(key); plain && known != calls_.end()) return known->second;
  const std::size_t regional = regional_;
  const TermId result = condition(*macro.rule, {&macro, rule.parts, &call});
  if (plain && regional == regional_) calls_.emplace(std::move(key), result);
  return result;
}

TermId RuleEncoder::called(const Rule& rule, const Call& call) {
  const std::string_view name = rule.name;
  if (rule.parts.empty())
    return inputs_.termFor({Input::Kind::Condition, fmt::format("{}()", name)});
  const Rule& last = rule.parts.back();
  if (name == "here" && rule.parts.size() == 1) return doneAt(std::string(region_), last, call);
  if (name == "at" && rule.parts.size() == 2)
    return doneAt(wordOf(rule.parts[0], call), last, call);
  if (name == "has_hearts") {
    return holding("Piece_of_Heart", terms().times(terms().plus(numberOf(last, call), -3), 4));
  }
  std::span<const std::string_view> rewards;
  if (name == "has_dungeon_rewards") rewards = kRewards;
  if (name == "has_stones") rewards = std::span(kRewards).first(kStones);
  if (name == "has_medallions") rewards = std::span(kRewards).subspan(kStones);
  if (!rewards.empty()) return terms().atMost(numberOf(last, call), countOf(rewards));

  const auto arguments = mapped(rule.parts, [&](const Rule& part) { return wordOf(part, call); });
  return inputs_.termFor(
      {Input::Kind::Condition, fmt::format("{}({})", name, fmt::join(arguments, ", "))});
}

/// Either age may do it, whichever is asking.
TermId RuleEncoder::doneAt(const std::string& region, const Rule& rule, const Call& call) {
  ++regional_;
  const std::string askingRegion = std::exchange(region_, region);
  const std::string askingAge = age_;
  std::vector<TermId> options;
  for (const std::string& age : kAges) {
    age_ = age;
    const bool there = region == askingRegion && age == askingAge;
    options.push_back(
        terms().all({there ? kTrue : inputs_.termFor({Input::Kind::Region, region, age}),
                     condition(rule, call)}));
  }
  region_ = askingRegion;
  age_ = askingAge;
  return terms().any(options);
}

TermId RuleEncoder::equal(const Rule& first, const Rule& second, const Call& call) {
  using Kind = Rule::Kind;
  const Rule& left = resolve(first, call).rule;
  const Rule& right = resolve(second, call).rule;
  if (right.kind == Kind::Name && (left.kind != Kind::Name || right.name == "age") &&
      left.name != "age") {
    return equal(second, first, call);
  }
  if (right.kind == Kind::Number)
    return terms().negation(terms().any({less(first, second, call), less(second, first, call)}));
  if (right.kind == Kind::Boolean)
    return terms().iff(condition(first, call), condition(second, call));
  std::string setting = wordOf(first, call);
  std::string value = wordOf(second, call);
  if (setting == "age" && right.kind == Kind::Name && value == "starting_age") {
    setting = std::exchange(value, age_);
  } else if (setting == "age") {
    return Terms::boolean(value == age_);
  } else if (left.kind != Kind::Name || right.kind == Kind::Name) {
    // Two names, such as a parameter and an item, are compared by their spelling.
    return Terms::boolean(setting == value);
  }
  if (setting == "starting_age" && value == kAges.front()) {
    return terms().negation(inputs_.termFor({Input::Kind::Choice, setting, kAges.back()}));
  }
  return inputs_.termFor({Input::Kind::Choice, setting, value});
}

/// Settings are whole numbers, so a fraction decides only between equal whole parts.
TermId RuleEncoder::less(const Rule& first, const Rule& second, const Call& call) {
  const TermId left = numberOf(first, call);
  const TermId right = numberOf(second, call);
  return resolve(first, call).rule.fraction < resolve(second, call).rule.fraction
             ? terms().atMost(left, right)
             : terms().negation(terms().atMost(right, left));
}

TermId RuleEncoder::member(const Rule& one, const Rule& list, const Call& call) {
  if (list.kind == Rule::Kind::Name) {
    return inputs_.termFor({Input::Kind::Member, wordOf(list, call), wordOf(one, call)});
  }
  return terms().any(mapped(list.parts, [&](const Rule& part) { return equal(one, part, call); }));
}

TermId RuleEncoder::numberOf(const Rule& rule, const Call& call) {
  const Rule& resolved = resolve(rule, call).rule;
  if (resolved.kind == Rule::Kind::Number) return terms().number(resolved.number);
  if (resolved.kind != Rule::Kind::Name) {
    throw InputError("expected a number or a setting, found " + quote(onOneLine(resolved.source)));
  }
  return inputs_.termFor({Input::Kind::Amount, std::string(resolved.name)});
}

TermId RuleEncoder::holding(std::string_view item, TermId count) {
  const std::string name = identifierOf(item);
  TermId enough = terms().atMost(count, 1);
  if (enough != kTrue) {
    enough =
        terms().any({enough, terms().atMost(count, inputs_.termFor({Input::Kind::Count, name}))});
  }
  return terms().any({terms().atMost(count, 0),
                      terms().all({inputs_.termFor({Input::Kind::Held, name}), enough})});
}

TermId RuleEncoder::countOf(std::span<const std::string_view> items) {
  const TermId one = terms().number(1);
  TermId sum = terms().number(0);
  for (const std::string_view item : items) {
    sum = terms().plus(sum, terms().ite(holding(item, one), one, terms().number(0)));
  }
  return sum;
}

}  // namespace smtroid::ocarina::review
