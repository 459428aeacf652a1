#include "region/metroid/read/need_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/read/need_kinds.h"
#include "region/support/lists.h"

namespace smtroid::metroid {

bool isOn(const JsonCursor& object, std::string_view key) {
  const auto value = object.find(key);
  return value && value->boolean();
}

bool isNotOff(const JsonCursor& object, std::string_view key) {
  const auto value = object.find(key);
  return !value || value->boolean();
}

double readSize(const JsonCursor& at) {
  if (at.number() < 0) at.fail(fmt::format("{} must not be negative", at.number()));
  return at.number();
}

int readCount(const JsonCursor& at) {
  readSize(at);
  return at.integer();
}

Need NeedReader::read(const JsonCursor& at) {
  if (at.isArray()) return {need::All{readEach(at)}};
  Need need{need::Unknown{}};
  unknowns_.tolerate([&] { need = at.isString() ? readName(at) : readObject(at); });
  return need;
}

std::vector<Need> NeedReader::readEach(const JsonCursor& list) {
  return mapped(list.elements(), [&](const JsonCursor& element) { return read(element); });
}

Need NeedReader::read(const JsonCursor& object, std::string_view key) {
  const auto value = object.find(key);
  return value ? read(*value) : Need{};
}

Need NeedReader::readName(const JsonCursor& at) const {
  const std::string_view name = at.string();
  if (const auto tech = catalog_.techs.find(name)) return {need::Tech{*tech}};
  if (const auto helper = catalog_.helpers.find(name)) return {need::Helper{*helper}};
  if (const auto item = catalog_.equipment.find(name)) return {need::Equipment{*item}};
  if (const auto flag = catalog_.flags.find(name)) return {need::Flag{*flag}};
  if (name == "free") return {need::All{}};
  if (name == "never") return {need::Any{}};

  std::vector<std::string> known = {"free", "never"};
  for (const auto& names : {catalog_.techs.names(), catalog_.helpers.names(),
                            catalog_.equipment.names(), catalog_.flags.names()}) {
    append(known, names);
  }
  failAt(at, Fault::Kind::Dangling, unknownName("item, flag, tech or helper", name, known));
}

Need NeedReader::readObject(const JsonCursor& at) {
  const JsonCursor::Fields kinds = logicFieldsOf(at);
  if (kinds.empty()) at.fail("a requirement needs a kind, such as \"ammo\"");
  const auto readKind = [&](const JsonCursor::Field& kind) {
    return readNeedOfKind(*this, kind.key, kind.value);
  };
  return kinds.size() == 1 ? readKind(kinds.front()) : Need{need::All{mapped(kinds, readKind)}};
}

Number NeedReader::number(const JsonCursor& at) {
  if (at.isString()) return {0, Number::Op::Named, lookUp(catalog_.numerics, "numeric", at)};
  if (!at.isObject()) return {readCount(at)};
  if (!unknowns_.onlyKeys(at, {"add", "mul"})) return {};
  const bool adds = at.find("add").has_value();
  if (adds && at.find("mul")) at.fail(R"(a number has "add" or "mul", but not both)");
  return {.op = adds ? Number::Op::Add : Number::Op::Multiply,
          .terms = mapped(at[adds ? "add" : "mul"].elements(),
                          [&](const JsonCursor& term) { return number(term); })};
}

Runway NeedReader::runway(const JsonCursor& object, std::string_view lengthKey) {
  Runway runway;
  runway.length = readSize(object[lengthKey]);
  for (const auto& [key, value] : object.fields()) {
    if (key == "openEnd") runway.openEnds = readCount(value);
    if (key == "steepUpTiles") runway.slopeBonus += readSize(value) / 3;
    if (key == "steepDownTiles") runway.slopeBonus += readSize(value) / 7;
    if (key == "gentleUpTiles") runway.slopeBonus += readSize(value) * 5 / 27;
    if (key == "gentleDownTiles") runway.slopeBonus += readSize(value) * 5 / 59;
    if (key == "startingSteepDownTiles") runway.stutterLoss += readSize(value) * 8 / 7;
    // The older generation takes these off for every use of the runway.
    if (key == "startingDownTiles") runway.slopeBonus -= readSize(value);
  }
  if (runway.openEnds > 2) object["openEnd"].fail("a runway has at most 2 open ends");
  return runway;
}

std::vector<Drops> NeedReader::drops(const JsonCursor& list) {
  return mapped(list.elements(), [&](const JsonCursor& entry) {
    unknowns_.onlyKeys(entry, {"enemy", "count"});
    const auto count = entry.find("count");
    return Drops{enemy(entry["enemy"]), count ? readCount(*count) : 1};
  });
}

std::vector<FactId> NeedReader::flags(const JsonCursor& object, std::string_view key) const {
  return mapped(object.list(key),
                [&](const JsonCursor& name) { return lookUp(catalog_.flags, "flag", name); });
}

std::vector<WeaponId> NeedReader::weapons(const JsonCursor& object) const {
  const auto named = [&](const JsonCursor& name) {
    return lookUp(catalog_.weapons, "weapon", name);
  };
  const auto names = object.find("explicitWeapons");
  std::vector<WeaponId> weapons =
      names ? mapped(names->elements(), named) : catalog_.usualWeapons();
  for (const JsonCursor& name : object.list("excludedWeapons")) std::erase(weapons, named(name));
  return weapons;
}

std::size_t NeedReader::attack(const Enemy& enemy, const JsonCursor& name) {
  std::vector<std::string> known;
  for (const Attack& attack : enemy.attacks) {
    if (attack.name == name.string()) return known.size();
    known.push_back(attack.name);
  }
  failAt(name, Fault::Kind::Dangling,
         unknownName("attack of " + quote(enemy.name) + ",", name.string(), known));
}

std::size_t NeedReader::node(const JsonCursor& id) const {
  const auto node = room(id).nodeWithId(id.integer());
  if (!node)
    failAt(id, Fault::Kind::Dangling, fmt::format("the room has no node {}", id.integer()));
  return *node;
}

std::vector<std::size_t> NeedReader::nodes(const JsonCursor& object, std::string_view key) const {
  return mapped(object.list(key), [&](const JsonCursor& id) { return node(id); });
}

std::size_t NeedReader::itemNode(const JsonCursor& id) const {
  const std::size_t found = node(id);
  if (room(id).nodes[found].type != Node::Type::Item) {
    failAt(id, Fault::Kind::Dangling, fmt::format("node {} is not an item", id.integer()));
  }
  return found;
}

std::uint32_t NeedReader::obstacles(const JsonCursor& list) const {
  const std::vector<std::string>& known = room(list).obstacles;
  std::uint32_t mask = 0;
  for (const JsonCursor& id : list.elements()) {
    const auto found = std::ranges::find(known, id.string());
    if (found == known.end())
      failAt(id, Fault::Kind::Dangling, unknownName("obstacle", id.string(), known));
    mask |= 1U << static_cast<unsigned>(found - known.begin());
  }
  return mask;
}

Room& NeedReader::room(const JsonCursor& at) const {
  if (room_ == nullptr) at.fail("this refers to a room, but stands outside any");
  return *room_;
}

}  // namespace smtroid::metroid
