#include "region/metroid/rules.h"

#include <fmt/core.h>

#include "region/embedded.h"
#include "region/error.h"
#include "region/metroid/read/cycles.h"
#include "region/metroid/read/need_reader.h"
#include "region/metroid/renames.h"

namespace smtroid::metroid {
namespace {

/// Applies one object of changes after another to a data set.
class RuleApplier {
 public:
  explicit RuleApplier(Data& data) : data_(data) {
    if (const auto victory = data.catalog.flags.find("f_BeatSuperMetroid")) {
      mechanics_.goal = {need::Flag{*victory}};
    }
  }

  /// A built-in rule set may name what a data set lacks; a user's changes may not.
  void apply(const Json& changes, bool builtIn) {
    readKey(changes, "suits", [&](const Json& name) { setSuits(asString(name)); });
    readKey(changes, "helpers", [&](const Json& helpers) {
      for (const auto& helper : asObject(helpers).items()) {
        if (helper.key() != "note") setHelper(helper.key(), helper.value(), builtIn);
      }
    });
    readKey(changes, "goal", [&](const Json& goal) { mechanics_.goal = readNeed("goal", goal); });
  }

  Mechanics finish() && {
    if (const auto cycle = findCycle(data_.catalog)) throw InputError(cycle->message);
    return std::move(mechanics_);
  }

 private:
  Need readNeed(const std::string& name, const Json& value) const {
    const JsonDocument document(name, value.dump());
    Unknowns unknowns;
    Need need = NeedReader(data_.catalog, unknowns).read(document.root());
    if (unknowns.count() > 0) throw InputError(unknowns.warnings().front());
    return need;
  }

  void setHelper(const std::string& name, const Json& requirement, bool optional) {
    const auto helper = findHelper(data_.catalog, name);
    if (helper) {
      data_.catalog.helpers[*helper].need = readNeed(name, requirement);
    } else if (!optional) {
      throw InputError(unknownName("helper", name, data_.catalog.helpers.names()));
    }
  }

  /// The data's own suit helpers follow the rule, unless `helpers` says otherwise.
  void setSuits(const std::string& name) {
    NameIndex names("suit rule");
    names.add("vanilla", indexOf(SuitRule::Vanilla));
    names.add("balanced", indexOf(SuitRule::Balanced));
    names.add("progressive", indexOf(SuitRule::Progressive));
    names.add("maprando", indexOf(SuitRule::MapRando));
    const auto rule = idAt<SuitRule>(names.at(name));
    if (rule == mechanics_.suits) return;
    mechanics_.suits = rule;

    const Json either = {{"or", Json::array({"Varia", "Gravity"})}};
    const Json both = Json::array({"Varia", "Gravity"});
    const bool halving = rule == SuitRule::Progressive || rule == SuitRule::MapRando;
    const bool gravityResistsHeat = rule == SuitRule::Vanilla || rule == SuitRule::Progressive;
    setHelper("h_heatProof", rule == SuitRule::Vanilla ? either : "Varia", true);
    setHelper("h_heatResistant", gravityResistsHeat ? either : "Varia", true);
    setHelper("h_lavaProof", rule == SuitRule::MapRando ? both : "Gravity", true);
    setHelper("h_fullEnemyDamageReduction", halving ? both : "Gravity", true);
    setHelper("h_partialSpikeDamageReduction", rule == SuitRule::Balanced ? "Varia" : either, true);
  }

  Data& data_;
  Mechanics mechanics_;
};

}  // namespace

Rules Rules::parse(const Json& value) {
  Rules rules;
  if (value.is_string()) {
    NameIndex names("rule set");
    for (const char* name : {"vanilla", "varia", "maprando"}) names.add(name, names.names().size());
    rules.base_ = names.names()[names.at(asString(value))];
  } else if (!value.is_null()) {
    Json changes = withKnownKeys(value, {"base", "suits", "helpers", "goal"});
    readKey(changes, "base", [&](const Json& base) { rules = parse(base); });
    changes.erase("base");
    if (!changes.empty()) rules.changes_.push_back(std::move(changes));
  }
  return rules;
}

Json Rules::toJson() const {
  Json value = base_;
  for (const Json& changes : changes_) {
    value = Json{{"base", value}};
    value.update(changes);
  }
  return value;
}

std::string Rules::label() const { return changes_.empty() ? base_ : base_ + ", with changes"; }

Mechanics Rules::applyTo(Data& data) const {
  RuleApplier applier(data);
  if (base_ != "vanilla") {
    const std::string path = fmt::format("region/metroid/tables/rules_{}.json", base_);
    applier.apply(Json::parse(embeddedFile(path)), true);
  }
  for (const Json& changes : changes_) applier.apply(changes, false);
  return std::move(applier).finish();
}

}  // namespace smtroid::metroid
