#include "region/ocarina/read/tables.h"

#include <algorithm>

#include "region/io/embedded.h"
#include "region/io/json_cursor.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

JsonDocument open(const std::string& name) {
  const std::string path = "region/ocarina/tables/" + name;
  return {path, std::string(embeddedFile(path))};
}

Words wordsOf(const JsonCursor::Elements& list) { return mapped(list, &JsonCursor::text); }

Value valueOf(const JsonCursor& value) {
  if (value.isBool()) return value.boolean();
  if (value.isNumber()) return value.integer();
  if (value.isString()) return value.text();
  return value.isArray() ? Value(wordsOf(value.elements())) : Value();
}

void readItems(const JsonCursor& root, Tables& all) {
  for (const bool useful : {true, false}) {
    for (const auto& [type, names] : root[useful ? "useful" : "junk"].fields()) {
      for (const JsonCursor& name : names.elements()) {
        all.items.push_back({name.text(), std::string(type), useful});
      }
    }
  }
  const auto named = [&](std::string_view name) -> ItemFacts& {
    return *std::ranges::find(all.items, name, &ItemFacts::name);
  };
  for (const auto& [family, names] : root["families"].fields()) {
    for (const JsonCursor& name : names.elements()) named(name.string()).family = family;
  }
  for (const auto& [name, pair] : root["countsAs"].fields()) {
    named(name).countsAs = pair.elements()[0].text();
    named(name).worth = pair.elements()[1].integer();
  }
  for (const auto& [name, rule] : root["toBuy"].fields()) named(name).toBuy = rule.text();
  for (const auto& [song, notes] : root["tunes"].fields()) all.tunes.emplace(song, notes.text());
  for (const ItemFacts& item : all.items) all.itemsByName[item.name] = &item;
}

void readLocations(const JsonCursor& root, Tables& all) {
  for (const auto& [type, byItem] : root["locations"].fields()) {
    for (const auto& [item, names] : byItem.fields()) {
      for (const JsonCursor& name : names.elements()) all.locations[name.string()] = {type, item};
    }
  }
}

void readSettings(const JsonCursor& root, Tables& all) {
  for (const auto& [name, facts] : root["settings"].fields()) {
    const JsonCursor byDefault = facts["default"];
    SettingFacts read{valueOf(byDefault), valueOf(facts.find("absent").value_or(byDefault)),
                      wordsOf(facts.list("choices"))};
    read.drawn = mapped(facts.list("drawn"), valueOf);
    if (const auto offWhen = facts.find("offWhen")) {
      for (const auto& [other, values] : offWhen->fields())
        read.offWhen.emplace(other, mapped(values.elements(), valueOf));
    }
    all.settings.emplace(name, std::move(read));
    all.settingOrder.emplace_back(name);
  }
  for (const auto& [item, entries] : root["startingItems"].fields()) {
    for (const JsonCursor& entry : entries.elements())
      all.startingItems.emplace(entry.text(), item);
  }
}

void readMap(const JsonCursor& root, Tables& all) {
  for (const auto& [type, pairs] : root["entrances"].fields()) {
    for (const JsonCursor& pair : pairs.elements()) {
      const Words ways = wordsOf(pair.elements());
      const bool twoWay = ways.size() == 2;
      all.entrances[ways[0]] = {
          .type = std::string(type), .forward = true, .partner = twoWay ? ways[1] : ""};
      if (twoWay)
        all.entrances[ways[1]] = {.type = std::string(type), .forward = false, .partner = ways[0]};
    }
  }
  for (const auto& [dungeon, row] : root["bosses"].fields()) {
    const Words ways = wordsOf(row.elements());
    all.bosses.push_back({std::string(dungeon), ways[0], ways[1], ways[2], ways[3]});
  }
  for (const auto& [id, row] : root["hintRegions"].fields()) {
    const Words words = wordsOf(row.elements());
    all.hintRegions.push_back({std::string(id), words[0], words.size() == 2 ? words[1] : ""});
    if (words.size() == 2) all.dungeons.push_back(words[1]);
  }
}

Tables readTables() {
  // The table of locations points into its document.
  static const JsonDocument locations = open("locations.json");
  Tables all;
  all.version = std::string(kVersion) + ".0 Release";
  readItems(open("items.json").root(), all);
  readLocations(locations.root(), all);
  readSettings(open("settings.json").root(), all);
  readMap(open("map.json").root(), all);
  return all;
}

}  // namespace

const ItemFacts& Tables::item(std::string_view name) const {
  const auto found = itemsByName.find(name);
  if (found != itemsByName.end()) return *found->second;
  throw InputError("the randomizer's tables lack the item " + quote(name));
}

Words Tables::keyRingOwners() const {
  Words owners = dungeons;
  append(owners, {"Thieves Hideout", "Treasure Chest Game"});
  return owners;
}

const Tables& tables() {
  static const Tables all = readTables();
  return all;
}

std::string destinationOf(std::string_view entrance) {
  constexpr std::string_view kArrow = " -> ";
  const std::size_t arrow = entrance.find(kArrow);
  return std::string(entrance.substr(arrow == std::string_view::npos ? 0 : arrow + kArrow.size()));
}

}  // namespace smtroid::ocarina
