#include "queries/review/ocarina/inputs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "region/support/error.h"

namespace smtroid::ocarina::review {
namespace {

const std::string kLayouts = "mq_dungeons_specific";

bool isAdvancedTrick(std::string_view name) {
  return name.starts_with("glitch_") || name.starts_with("adv_");
}

bool lists(const Json& list, const std::string& member) {
  return std::count(list.begin(), list.end(), Json(member)) > 0;
}

/// Rules ask of a few settings that are words only whether they shuffle anything.
bool isOn(const Json& value) {
  return !value.empty() && value != false && value != 0 && value != "off" && value != "vanilla";
}

std::string inWords(std::string identifier) {
  std::ranges::replace(identifier, '_', ' ');
  return identifier;
}

}  // namespace

bool isTrick(std::string_view name) {
  return (name.starts_with("logic_") && name != "logic_rules") || isAdvancedTrick(name);
}

Inputs::Inputs(const Json& seed) {
  if (seed.is_null()) return;
  within("--seed", [&] {
    const Json log = seed.is_string() ? readUserJson(asString(seed)) : seed;
    if (!asObject(log).contains("settings") && !log.contains("dungeons")) {
      throw InputError(
          R"(it has no "settings" to fix; give a spoiler log, or {"settings": {...}})");
    }
    for (const char* key : {"settings", "randomized_settings"}) {
      readKey(log, key, [&](const Json& settings) { settings_.update(asObject(settings)); });
    }
    readKey(log, "dungeons", [&](const Json& layouts) { layouts_ = asObject(layouts); });
  });
}

const Json* Inputs::fixed(const std::string& setting) const {
  const auto found = settings_.find(setting);
  return found == settings_.end() || *found == "random" ? nullptr : &*found;
}

std::optional<TermId> Inputs::fixedValueOf(const Input& input) {
  using Kind = Input::Kind;
  const bool advanced = input.kind == Kind::Trick && isAdvancedTrick(input.name);
  if (advanced && settings_.value("logic_rules", Json()) == "glitchless") return kFalse;
  const bool listed = input.kind == Kind::Trick && fixed(input.name) == nullptr;
  const std::string name =
      listed ? std::string(advanced ? "advanced_" : "") + "allowed_tricks" : input.name;
  const Json* value =
      input.kind >= Kind::Trick && input.kind <= Kind::Amount ? fixed(name) : nullptr;
  if (value == nullptr) return std::nullopt;
  fixedAndRead_.insert(name);
  if (input.kind == Kind::Amount) {
    return terms_.number(within("--seed: " + name, [&] { return asInt(*value, 0, INT16_MAX); }));
  }
  if (input.kind == Kind::Choice) return Terms::boolean(*value == input.value);
  if (input.kind == Kind::Member) return Terms::boolean(lists(*value, input.value));
  return Terms::boolean(listed ? lists(*value, input.name) : isOn(*value));
}

TermId Inputs::termFor(const Input& input) {
  // In the order of Input::Kind.
  constexpr std::array kPatterns = {"has {}",   "count of {}", "trick {}",   "{} is on",
                                    "{} is {}", "{} lists {}", "number {}",  "call {}",
                                    "clock {}", "in {} as {}", "location {}"};
  if (const auto value = fixedValueOf(input)) return *value;
  const std::string name =
      fmt::format(fmt::runtime(kPatterns[indexOf(input.kind)]), input.name, input.value);
  const TermId variable = input.isNumber() ? terms_.intVariable(name) : terms_.boolVariable(name);
  inputs_.try_emplace(variable, input);
  return variable;
}

TermId Inputs::isMasterQuest(const std::string& dungeon) {
  const Json mode = settings_.value("mq_dungeons_mode", Json());
  const Json layout = layouts_.value(dungeon, mode);
  if (layout != "mq" && layout != "vanilla") {
    if (!mode.is_null() && mode != "specific") settings_.erase(kLayouts);
    return termFor({Input::Kind::Member, kLayouts, dungeon});
  }
  fixedAndRead_.insert(layouts_.contains(dungeon) ? "dungeons" : "mq_dungeons_mode");
  return Terms::boolean(layout == "mq");
}

std::vector<TermId> Inputs::variablesOf(std::span<const TermId> formulas) const {
  return filtered(subtermsOf(terms_, formulas), [&](TermId one) { return inputs_.contains(one); });
}

TermId Inputs::domainOf(const std::vector<TermId>& variables) {
  std::vector<TermId> conditions;
  std::map<std::string, std::vector<TermId>> choices;
  for (const TermId variable : variables) {
    const Input& input = inputs_.at(variable);
    if (input.isNumber()) conditions.push_back(terms_.between(variable, 0, INT16_MAX));
    if (input.kind != Input::Kind::Choice) continue;
    std::vector<TermId>& others = choices[input.name];
    conditions.push_back(terms_.implies(variable, terms_.negation(terms_.any(others))));
    others.push_back(variable);
  }
  for (const TermId variable : variables) {
    const Input& input = inputs_.at(variable);
    if (input.kind != Input::Kind::Switch) continue;
    conditions.push_back(terms_.implies(terms_.any(choices[input.name]), variable));
  }
  return terms_.all(conditions);
}

void Inputs::addSetting(const Input& input, int value, audit::Witness& witness) const {
  using Kind = Input::Kind;
  Json& settings = witness.settings;
  const char* unless = value != 0 ? "" : "not ";
  if (input.kind == Kind::Switch && !settings.contains(input.name)) {
    settings[input.name] = value != 0;
  } else if (input.kind == Kind::Amount) {
    settings[input.name] = value;
  } else if (input.kind == Kind::Choice && (value != 0 || input.name == "starting_age")) {
    settings[input.name] = value != 0 ? input.value : "child";
  } else if (input.kind == Kind::Member && value != 0) {
    if (!settings[input.name].is_array()) settings[input.name] = Json::array();
    settings[input.name].push_back(input.value);
  } else if (input.kind == Kind::Choice && !settings.contains(input.name)) {
    witness.where.push_back(fmt::format("{} not {}", input.name, input.value));
  } else if (input.kind == Kind::Member) {
    witness.where.push_back(fmt::format("{} not in {}", input.value, input.name));
  } else if (input.kind == Kind::Region) {
    witness.where.push_back(fmt::format("{} {}reached as {}", input.name, unless, input.value));
  } else if (input.kind == Kind::Condition || input.kind == Kind::Clock) {
    witness.where.push_back(unless + input.name);
  }
}

audit::Witness Inputs::witnessOf(const std::vector<TermId>& variables, const Values& values,
                                 const std::set<std::string>& events) const {
  audit::Witness witness;
  witness.settings = Json::object();
  std::map<std::string, int> counts;
  std::vector<TermId> trueFirst = variables;
  std::ranges::stable_sort(trueFirst, {}, [&](TermId one) { return values[one] == 0; });
  for (const TermId variable : trueFirst) {
    const Input& input = inputs_.at(variable);
    if (input.kind == Input::Kind::Count) counts[input.name] = values[variable];
    if (!input.isPlayers()) addSetting(input, values[variable], witness);
  }
  for (const TermId variable : variables) {
    const Input& input = inputs_.at(variable);
    if (!input.isPlayers() || input.isNumber() || values[variable] == 0) continue;
    if (input.kind == Input::Kind::Trick) {
      witness.tech.push_back(input.name);
    } else if (events.contains(input.name)) {
      witness.flags.push_back(inWords(input.name));
    } else {
      witness.items.emplace_back(inWords(input.name), std::max(1, counts[input.name]));
    }
  }
  return witness;
}

}  // namespace smtroid::ocarina::review
