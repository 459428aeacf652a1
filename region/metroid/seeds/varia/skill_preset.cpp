// A VARIA skill preset, as a skill object. VARIA has its own logic with its own names for tricks,
// so this is a translation by meaning: tables/varia_skill.json holds it.
#include <fmt/format.h>

#include <set>

#include "region/metroid/read/renames.h"
#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/varia.h"
#include "region/metroid/seeds/varia/draft.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

/// The value under a name of the object, however that is spelt.
const Json& choiceOf(const Json& choices, const std::string& kind, const Json& name) {
  std::vector<std::string> names;
  for (const auto& choice : choices.items()) names.push_back(choice.key());
  return choices[spelt(kind, asString(name), names)];
}

/// What the data calls a tech, or "Room/Notable".
std::optional<std::string> abilityIn(const Data& data, const std::string& name) {
  if (const auto tech = findTech(data.catalog, name)) return data.catalog.techs[*tech].name;
  for (const auto& room : data.rooms) {
    if (!name.starts_with(room->name + "/")) continue;
    const std::string own = name.substr(room->name.size() + 1);
    if (std::ranges::count(room->notables, own, &Notable::name) > 0) return name;
  }
  return std::nullopt;
}

class PresetReader {
 public:
  PresetReader(const Json& preset, double hardest, const Data& data)
      : preset_(preset), hardest_(hardest), data_(data) {}

  Json read() && {
    add(varia::table("skill")["everyone"]);
    const Json knows = preset_.value("Knows", Json::object());
    within("Knows", [&] { readKnows(asObject(knows)); });
    const Json settings = preset_.value("Settings", Json::object());
    within("Settings", [&] { readSettings(asObject(settings)); });
    skill_["with"] = abilities_;
    return std::move(skill_);
  }

 private:
  /// Of two entries that set a number, the one that helps the player more counts.
  void add(const Json& entry) {
    for (const std::string& name : asStrings(entry.value("with", Json::array()))) {
      if (const auto ability = abilityIn(data_, name)) abilities_.insert(*ability);
    }
    const Json numbers = entry.value("numbers", Json::object());
    for (const auto& number : numbers.items()) {
      const Json::json_pointer at("/" + number.key());
      const bool moreHelps = number.key().starts_with("proficiency");
      if (!skill_.contains(at) || (number.value() > skill_[at]) == moreHelps)
        skill_[at] = number.value();
    }
  }

  void readKnows(const Json& knows) {
    for (const auto& trick : varia::table("skill")["knows"].items()) {
      // A trick that a preset does not list is as VARIA has it by default.
      bool known = trick.value().contains("default") && trick.value()["default"] <= hardest_;
      readKey(knows, trick.key(), [&](const Json& pair) {
        if (asArray(pair).size() != 2) throw InputError("expected [known, difficulty]");
        known = asBool(pair[0]) && asNumber(pair[1], 0, 1e9) <= hardest_;
      });
      if (known) add(trick.value());
    }
    std::vector<std::string> unknown;
    for (const auto& trick : knows.items()) {
      const bool off =
          trick.value().is_array() && !trick.value().empty() && trick.value()[0] == false;
      if (!off && !varia::table("skill")["knows"].contains(trick.key()))
        unknown.push_back(quote(trick.key()));
    }
    if (unknown.empty()) return;
    addCaveat(skill_,
              fmt::format("the preset has tricks that this version does not know ({}), so a no may "
                          "not hold",
                          fmt::join(unknown, ", ")),
              Caveat::Doubts::No);
  }

  void readSettings(const Json& settings) {
    for (const auto& setting : varia::table("skill")["settings"].items()) {
      const Json name = settings.value(setting.key(), Json("Default"));
      within(setting.key(), [&] { addChoice(setting.value(), name); });
    }
  }

  void addChoice(const Json& setting, const Json& name) {
    for (const auto& step : choiceOf(setting["choices"], "choice", name).items()) {
      if (varia::table("skill")["difficulties"][step.key()] > hardest_) continue;
      Json entry = {{"with", setting.value("with", Json::array())}};
      entry["numbers"][asString(setting["number"])] = step.value();
      add(entry);
    }
  }

  const Json& preset_;
  double hardest_;
  const Data& data_;
  Json skill_ = {{"base", "implicit"}};
  std::set<std::string> abilities_;
};

}  // namespace

bool isVariaSkillPreset(const Json& value) { return value.contains("Knows"); }

Json readVariaSkillPreset(const Json& preset, const Json& maxDifficulty, const Data& data) {
  const double hardest = within("maxDifficulty", [&]() -> double {
    return choiceOf(varia::table("skill")["difficulties"], "difficulty",
                    maxDifficulty.is_null() ? Json("hard") : maxDifficulty);
  });
  return PresetReader(preset, hardest, data).read();
}

}  // namespace smtroid::metroid
