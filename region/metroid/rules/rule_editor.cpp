#include "region/metroid/rules/rule_editor.h"

#include <fmt/core.h>

#include "region/metroid/read/cycles.h"
#include "region/metroid/read/need_reader.h"
#include "region/metroid/read/renames.h"
#include "region/metroid/rules/caveats.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {

RuleEditor::RuleEditor(Data& data) : data_(data) {
  if (const auto victory = data.catalog.flags.find("f_BeatSuperMetroid")) {
    effects_.mechanics.goal = {need::Flag{*victory}};
  }
}

const std::vector<RuleEditor::Key>& RuleEditor::table() {
  static const std::vector<Key> all = {{"newItems", &RuleEditor::addItems},
                                       {"newFlags", &RuleEditor::addFlags},
                                       {"newHelpers", &RuleEditor::addHelpers},
                                       {"newObstacles", &RuleEditor::addObstacles},
                                       {"newDoors", &RuleEditor::addDoors},
                                       {"packs", &RuleEditor::setPacks},
                                       {"pool", &RuleEditor::setPool},
                                       {"replace", &RuleEditor::replace},
                                       {"suits", &RuleEditor::setSuits},
                                       {"bosses", &RuleEditor::setBosses},
                                       {"helpers", &RuleEditor::setHelpers},
                                       {"techs", &RuleEditor::restrictTechs},
                                       {"drops", &RuleEditor::scaleDrops},
                                       {"heat", &RuleEditor::scaleHeat},
                                       {"weakCharge", &RuleEditor::addWeakCharge},
                                       {"connections", &RuleEditor::connect},
                                       {"doors", &RuleEditor::colorDoors},
                                       {"redDoors", &RuleEditor::setRedDoors},
                                       {"doorsOpenWhen", &RuleEditor::openDoorsWhen},
                                       {"dropLocks", &RuleEditor::dropLocks},
                                       {"locksDoNotSet", &RuleEditor::stopLocksSetting},
                                       {"locks", &RuleEditor::addLocks},
                                       {"setOnUnlocking", &RuleEditor::setOnUnlocking},
                                       {"strats", &RuleEditor::addStrats},
                                       {"setOnLeaving", &RuleEditor::setOnLeaving},
                                       {"setAtDoors", &RuleEditor::setAtDoors},
                                       {"restrict", &RuleEditor::restrictStrats},
                                       {"twinExits", &RuleEditor::addTwinExits},
                                       {"twinLocks", &RuleEditor::addTwinLocks},
                                       {"start", &RuleEditor::setStart},
                                       {"startingItems", &RuleEditor::addStartingItems},
                                       {"startingFlags", &RuleEditor::addStartingFlags},
                                       {"hunt", &RuleEditor::setHunt},
                                       {"objectiveBound", &RuleEditor::setObjectiveBound},
                                       {"objectives", &RuleEditor::setObjectives},
                                       {"goal", &RuleEditor::setGoal}};
  return all;
}

std::vector<std::string> RuleEditor::keys() {
  std::vector<std::string> names;
  for (const Key& key : table()) names.emplace_back(key.name);
  names.emplace_back("caveats");
  return names;
}

void RuleEditor::apply(const Json& changes, bool optional) {
  optional_ = optional;
  for (const Key& key : table()) {
    readKey(changes, key.name, [&](const Json& value) { (this->*key.apply)(value); });
  }
  for (WrittenCaveat& caveat : readCaveats(changes)) {
    caveat.optional = optional;
    effects_.caveats.push_back(std::move(caveat));
  }
}

RuleEffects RuleEditor::finish() && {
  if (const auto cycle = findCycle(data_.catalog)) throw InputError(cycle->message);
  return std::move(effects_);
}

void RuleEditor::attempt(const std::function<void()>& change) const {
  try {
    change();
  } catch (const InputError&) {
    if (!optional_) throw;
  }
}

void RuleEditor::forEach(const Json& list, const std::function<void(const Json&)>& change) const {
  readElements(list, [&](const Json& entry) { attempt([&] { change(entry); }); });
}

void RuleEditor::forEachNamed(
    const Json& object, const std::function<void(const std::string&, const Json&)>& change) const {
  for (const auto& entry : asObject(object).items()) {
    if (entry.key() == "note") continue;
    attempt([&] { within(entry.key(), [&] { change(entry.key(), entry.value()); }); });
  }
}

Json RuleEditor::fields(const Json& entry, const std::vector<std::string>& required,
                        std::vector<std::string> others) {
  others.insert(others.end(), required.begin(), required.end());
  Json object = withKnownKeys(entry, others);
  for (const std::string& key : required) member(object, key);
  return object;
}

Need RuleEditor::need(const Json& requirement, Room* owner) const {
  const JsonDocument document("the requirement", requirement.dump());
  Unknowns unknowns;
  Need read = NeedReader(data_.catalog, unknowns, owner).read(document.root());
  unknowns.throwIfAny();
  return read;
}

TechId RuleEditor::tech(const std::string& name) const {
  const auto found = findTech(data_.catalog, name);
  return found ? *found : data_.catalog.techs.at("tech", name);
}

std::vector<FactId> RuleEditor::flags(const Json& names) const {
  return mapped(asStrings(names),
                [&](const std::string& name) { return data_.catalog.flags.at("flag", name); });
}

MapEditor& RuleEditor::map() {
  if (!map_) map_.emplace(data_);
  return *map_;
}

Need RuleEditor::collected(const Json& place) {
  const NodeRef at = map().location(place);
  return {need::ItemCollected{.node = at.node, .collected = true, .room = at.room}};
}

std::size_t RuleEditor::room(const Json& name) const {
  NameIndex names("room");
  for (std::size_t index = 0; index < data_.rooms.size(); ++index) {
    if (name == data_.rooms[index]->id) return index;
    if (!name.is_number()) names.add(data_.rooms[index]->name, index);
  }
  if (name.is_number()) throw InputError(fmt::format("no room has the id {}", describe(name)));
  return names.at(asString(name));
}

}  // namespace smtroid::metroid
