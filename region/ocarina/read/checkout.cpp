#include "region/ocarina/read/checkout.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "region/io/text_file.h"
#include "region/ocarina/read/checkout_files.h"
#include "region/ocarina/read/rule.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

/// The last value of __version__ is an f-string over the names before it.
std::string versionIn(const PythonFile& file) {
  constexpr std::size_t kLongest = 100;
  std::map<std::string_view, std::string> values;
  for (const auto& [owner, name, value] : file.assignments()) {
    if (name.find("version") == std::string_view::npos || values.size() == kLongest) continue;
    const bool known = value.kind == Literal::Kind::Name && values.contains(value.name);
    std::string text(known ? values[value.name] : value.source);
    if (value.kind == Literal::Kind::Text) text = value.text();
    for (const auto& [other, meaning] : values) {
      text.resize(std::min(text.size(), kLongest));
      boost::replace_all(text, fmt::format("{{{}}}", other), meaning);
    }
    values[name] = text.substr(0, kLongest);
  }
  file.textOf(file.at("__version__"));
  return values["__version__"];
}

void readItemList(const PythonFile& file, Tables& all) {
  for (const auto& [name, row] : file.entriesOf(file.at("item_table"))) {
    const std::vector<Literal>& fields = file.listOf(*row, 4);
    if (fields[1].kind != Literal::Kind::Boolean && fields[1].kind != Literal::Kind::None)
      file.fail(fields[1], "True, False or None");
    ItemFacts item{file.textOf(*name), file.textOf(fields[0]), fields[1].number != 0};
    // A key ring goes wherever its keys would.
    if (item.type.ends_with("KeyRing")) boost::replace_last(item.type, "Ring", "");
    for (const char* family : {"bottle", "medallion", "stone", "ocarina_button"}) {
      if (fields[3].find(family) != nullptr) item.family = family;
    }
    if (const Literal* alias = fields[3].find("alias")) {
      item.countsAs = file.textOf(file.listOf(*alias, 2)[0]);
      item.worth = file.integerOf(alias->parts[1]);
      if (item.worth < 1 || item.worth > kMaxCount) file.fail(*alias, "a count from 1 to 1000");
    }
    if (tables().itemsByName.contains(item.name)) item.toBuy = tables().item(item.name).toBuy;
    all.items.push_back(std::move(item));
  }
  for (const ItemFacts& item : all.items) {
    if (!all.itemsByName.emplace(item.name, &item).second)
      file.fail(file.at("item_table"), item.name + " only once");
  }
}

void readLocationList(CheckoutFiles& files, Tables& all) {
  const PythonFile& file = files["LocationList.py"];
  for (const auto& [name, row] : file.entriesOf(file.at("location_table"))) {
    const std::vector<Literal>& fields = file.listOf(*row, 6);
    LocationFacts facts{all.texts.emplace_back(file.textOf(fields[0])), {}};
    if (fields[4].kind != Literal::Kind::None) {
      const auto item = all.itemsByName.find(file.textOf(fields[4]));
      if (item == all.itemsByName.end()) file.fail(fields[4], "an item of ItemList.py");
      facts.vanillaItem = item->first;
    }
    const std::string& key = all.texts.emplace_back(file.textOf(*name));
    if (all.locations.insert_or_assign(key, facts).second && fields[5].kind != Literal::Kind::None)
      files.excludableLocations.push_back(key);
  }
}

void readHintAreas(const PythonFile& file, Tables& all) {
  for (const auto& [owner, id, row] : file.assignments()) {
    if (owner != "HintArea") continue;
    const std::vector<Literal>& fields = file.listOf(row, 6);
    const std::string dungeon = fields[5].kind == Literal::Kind::None ? "" : file.textOf(fields[5]);
    all.hintRegions.push_back({std::string(id), file.textOf(fields[2]), dungeon});
    if (!dungeon.empty()) addOnce(all.dungeons, dungeon);
  }
  if (all.hintRegions.empty()) file.lacks("the hint regions, in a class HintArea");
}

void readEntrances(const PythonFile& file, Tables& all) {
  for (const Literal& row : file.listOf(file.at("entrance_shuffle_table"))) {
    const std::vector<Literal>& fields = file.listOf(row, 2);
    const auto nameAt = [&](std::size_t at) {
      return at < fields.size() ? file.textOf(file.listOf(fields[at], 1)[0]) : "";
    };
    const std::string type = file.textOf(fields[0]);
    all.entrances[nameAt(1)] = {.type = type, .forward = true, .partner = nameAt(2)};
    if (fields.size() > 2)
      all.entrances[nameAt(2)] = {.type = type, .forward = false, .partner = nameAt(1)};
  }
}

/// The code pairs these by hand, and their names say the same.
void findBosses(Tables& all) {
  const auto leaving = [&](std::string_view type, std::string_view from) -> std::string {
    for (const auto& [name, facts] : all.entrances) {
      if (facts.type == type && name.starts_with(from)) return name;
    }
    return "";
  };
  for (const std::string& dungeon : all.dungeons) {
    const std::string door = leaving("ChildBoss", dungeon) + leaving("AdultBoss", dungeon);
    if (!all.entrances.contains(door)) continue;
    const std::string boss = boost::replace_last_copy(destinationOf(door), "Boss Room", "");
    all.bosses.push_back({dungeon, door, all.entrances.at(door).partner,
                          leaving("Dungeon", dungeon), leaving("BlueWarp", boss)});
  }
}

void readBoulders(const PythonFile& file, Tables& all) {
  const auto read = [&](const Literal& list, const std::string& side) {
    for (const auto& [name, actors] : file.entriesOf(list)) {
      const auto each = file.entriesOf(*actors);
      const Literal* kind = each.empty() ? nullptr : each.front().second->find("type");
      if (kind == nullptr) file.fail(*actors, "a boulder with a type");
      all.boulders[side][file.textOf(*name)] = kind->name.substr(kind->name.find('.') + 1);
    }
  };
  read(file.at("boulder_list"), "");
  for (const auto& [dungeon, list] : file.entriesOf(file.at("vanilla_dungeon_boulders")))
    read(*list, file.textOf(*dungeon));
  for (const auto& [dungeon, list] : file.entriesOf(file.at("mq_dungeon_boulders")))
    read(*list, file.textOf(*dungeon) + " MQ");
}

/// No table states these, and version numbers mean different things in each fork.
Dialect dialectOf(const CheckoutFiles& files) {
  const std::string code =
      files.textOf("State.py") + files.textOf("World.py") + files.textOf("ItemPool.py");
  const auto says = [&](std::string_view words) { return code.find(words) != std::string::npos; };
  Dialect dialect{.countsKinds = says("def count_distinct"),
                  .freeScarecrowNeedsNoNotes = says(" or self.has_ocarina_buttons(2)"),
                  .revives = says("allow_revive"),
                  .quadrupleKills = says("mult == 'quad':"),
                  .emptiesBrokenPots = says("fix_broken_drops and location.vanilla_item")};
  if (says("'provides_time' in region")) dialect.nightRegions.clear();
  if (says("['Ganons Castle Grounds', 'Ganons Castle Ledge']"))
    dialect.nightRegions.emplace_back("Ganons Castle Ledge");
  return dialect;
}

}  // namespace

std::string CheckoutFiles::textOf(const std::string& path) const {
  if (const DataFile* file = find(path)) return decodeText(file->read());
  throw InputError(fmt::format(
      "{}: this checkout of the randomizer lacks {}; smtroid reads version 8.0 and later",
      folders_.front().name, path));
}

const PythonFile& CheckoutFiles::operator[](const std::string& path) {
  if (const auto known = parsed_.find(path); known != parsed_.end()) return known->second;
  std::string text = textOf(path);
  return parsed_.try_emplace(path, find(path)->name, std::move(text)).first->second;
}

const Words& tableFiles() {
  static const Words paths = {"version.py",
                              "ItemList.py",
                              "LocationList.py",
                              "EntranceShuffle.py",
                              "Hints.py",
                              "SettingsList.py",
                              "StartingItems.py",
                              "SettingsListTricks.py",
                              "State.py",
                              "World.py",
                              "ItemPool.py",
                              "Boulders.py",
                              "data/presets_default.json"};
  return paths;
}

std::shared_ptr<const Tables> tablesOf(const std::vector<DataFolder>& folders) {
  CheckoutFiles files(folders);
  const auto isThere = [&](const std::string& path) {
    return path.ends_with(".py") && files.find(path) != nullptr;
  };
  if (std::ranges::none_of(tableFiles(), isThere)) return {std::shared_ptr<void>(), &tables()};
  const auto all = std::make_shared<Tables>();
  all->version = versionIn(files["version.py"]);
  all->fromCheckout = true;
  all->dialect = dialectOf(files);
  all->tunes = tables().tunes;
  readItemList(files["ItemList.py"], *all);
  readLocationList(files, *all);
  readHintAreas(files["Hints.py"], *all);
  readEntrances(files["EntranceShuffle.py"], *all);
  findBosses(*all);
  readSettingTables(files, *all);
  if (isThere("Boulders.py")) readBoulders(files["Boulders.py"], *all);
  if (const DataFile* presets = files.find("data/presets_default.json")) all->presets = *presets;
  return all;
}

}  // namespace smtroid::ocarina
