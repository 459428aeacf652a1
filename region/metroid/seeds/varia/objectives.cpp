// A seed's objectives and its scavenger hunt.
#include <fmt/core.h>

#include <map>
#include <set>

#include "region/metroid/seeds/places.h"
#include "region/metroid/seeds/varia/areas.h"
#include "region/metroid/seeds/varia/draft.h"
#include "region/names/names.h"

namespace smtroid::metroid::varia {
namespace {

constexpr unsigned kEndOfList = 0xFF;
constexpr unsigned kLongestList = 100;

/// The places of the location ids that lie `stride` bytes apart, up to the end of their list.
Json listedLocations(const RomImage& rom, std::uint32_t address, std::uint32_t stride,
                     Draft& draft) {
  const Json& ids = table("locations")["ids"];
  constexpr unsigned kRidley = 0xAA;
  Json places = Json::array();
  for (; places.size() < kLongestList; address += stride) {
    const unsigned id = rom.byte(address).value_or(kEndOfList);
    if (id == kEndOfList) break;
    const auto location = ids.find(fmt::format("{:02X}", id));
    if (id != kRidley && location == ids.end()) {
      draft.refuse(fmt::format("objectives with an unknown location (id {:02X})", id));
      break;
    }
    places.push_back(id == kRidley ? "f_DefeatedRidley" : draft.place(*location));
  }
  return places;
}

Json collecting(const Json& places) {
  Json terms = Json::array();
  for (const Json& place : places) {
    terms.push_back(asString(place).starts_with("f_") ? place : Json{{"collected", place}});
  }
  return terms;
}

Json placedItems(Draft& draft) {
  std::map<std::string, int> counts;
  for (const Json& item : draft.json()["placement"]) ++counts[item];
  counts.erase("Nothing");
  Json terms = Json::array();
  for (const auto& [item, count] : counts) terms.push_back({{"item", item}, {"upTo", count}});
  return terms;
}

Json upgradesAt(const RomImage& rom, std::uint32_t address) {
  Json items = Json::array();
  for (const Json& bits : table("objectives")["upgrades"]) {
    const unsigned mask = rom.word(address, 0xFFFF);
    for (const auto& bit : bits.items()) {
      if ((mask & hexOf(bit.value())) != 0) items.push_back(bit.key());
    }
    address += 2;
  }
  return items;
}

void exploreShare(int percent, const Draft& draft, Json& objective) {
  // The tiles of boss rooms and map rooms, which VARIA adds or takes off in some seeds.
  constexpr int kUncertainTiles = 21;
  int tiles = 0;
  for (const Area& area : areasOf(draft)) {
    tiles += area.tiles;
    Json term = {{"explore", area.rooms}};
    if (percent < 100) term["tiles"] = area.tiles;
    objective["of"].push_back(std::move(term));
  }
  if (percent < 100) objective["atLeast"] = std::max(0, tiles * percent / 100 - kUncertainTiles);
}

Json killingAll(const Json& kinds, const Draft& draft) {
  std::set<int> inSeed;
  for (const Area& area : areasOf(draft)) inSeed.insert(area.rooms.begin(), area.rooms.end());
  std::set<int> rooms;
  std::set<std::string> enemies;
  for (const auto& room : draft.data().rooms) {
    for (const EnemyGroup& group : room->enemies) {
      const std::string& name = draft.data().catalog.enemies[group.enemy].name;
      if (!inSeed.contains(room->id) || std::count(kinds.begin(), kinds.end(), name) == 0) continue;
      rooms.insert(room->id);
      enemies.insert(name);
    }
  }
  return {{"kill", enemies}, {"in", rooms}};
}

/// Any of the rooms, or all of them, as the verb says.
Json inArea(const std::string& verb, const Json& name, const Draft& draft) {
  const std::vector<Area> areas = areasOf(draft);
  const auto area = std::ranges::find(areas, asString(name), &Area::name);
  return area == areas.end() ? Json::array() : Json::array({{{verb, area->rooms}}});
}

/// An entry of the table, as a seed has it. Absent if its details are in the ROM.
std::optional<Json> objectiveByName(const Json& entry, const Draft& draft) {
  if (entry.contains("of")) return std::optional<Json>(std::in_place, entry);
  Json objective = {{"name", entry["name"]}, {"of", Json::array()}};
  if (entry.contains("percent")) {
    exploreShare(entry["percent"], draft, objective);
  } else if (entry.contains("area")) {
    objective["of"] = inArea("explore", entry["area"], draft);
  } else if (entry.contains("enemies")) {
    objective["of"].push_back(killingAll(entry["enemies"], draft));
  } else {
    return std::nullopt;
  }
  return std::optional<Json>(std::in_place, std::move(objective));
}

Json objectiveInRom(const Json& entry, const RomImage& rom, Draft& draft) {
  Json objective = objectiveByName(entry, draft).value_or(Json{{"name", entry["name"]}});
  if (entry.contains("hunt"))
    objective["of"] = collecting(draft.json().value("hunt", Json::array()));
  if (entry.contains("upgradesAt")) objective["of"] = upgradesAt(rom, hexOf(entry["upgradesAt"]));
  if (entry.contains("locationsAt")) {
    objective["of"] = collecting(listedLocations(rom, hexOf(entry["locationsAt"]), 1, draft));
  }
  if (entry.contains("countAt")) {
    objective["atLeast"] = rom.word(hexOf(entry["countAt"]), kLongestList);
    objective["of"] = placedItems(draft);
  }
  const bool waitsForCrateria = rom.byte(0x10F551).value_or(0) % 2 == 1;
  if (entry["name"] == "nothing" && draft.isOn("disabledTourian") && waitsForCrateria) {
    const bool absent = std::ranges::count(draft.absentAreas, "Crateria") > 0;
    objective["of"] = absent ? Json::array({{{"enter", Json::array({kClimb})}}})
                             : inArea("enter", "Crateria", draft);
  }
  return objective;
}

/// The four bosses are the rules' own objectives, and need no words.
void setObjectives(Json objectives, int required, Draft& draft) {
  std::set<std::string> names;
  for (const Json& objective : objectives) names.insert(objective["name"]);
  const std::set<std::string> usual = {"kill kraid", "kill phantoon", "kill draygon",
                                       "kill ridley"};
  if (names == usual && required == static_cast<int>(usual.size())) return;
  draft.json()["objectives"] = {{"required", required}, {"of", std::move(objectives)}};
}

}  // namespace

void readObjectives(const RomImage& rom, Draft& draft) {
  constexpr std::uint32_t kCount = 0x2D000;
  constexpr unsigned kMost = 18;
  // The high byte of each of the hunt's words is the id of a location.
  if (rom.byte(0x17B6C) == 'S') draft.json()["hunt"] = listedLocations(rom, 0x10F561, 2, draft);

  const unsigned count = rom.word(kCount, 0);
  if (count == 0 || count % 256 == kEndOfList) {
    // A full seed skips the intro, unless it has changes to announce there.
    if ((shows(rom, "1001D=22") && shows(rom, "16EDA=1E")) || draft.json().contains("hunt")) {
      draft.refuse("changed objectives in the form of a release before July 2023");
    }
    return;
  }
  const unsigned required = rom.word(kCount + 2, count);
  if (count > kMost || required > count) {
    return draft.refuse(fmt::format("{} objectives of which {} are required", count, required));
  }
  Json objectives = Json::array();
  for (unsigned index = 0; index < count; ++index) {
    const std::string word = fmt::format("{:04X}", rom.word(kCount + 4 + 2 * index, 0));
    if (table("objectives")["objectives"].contains(word)) {
      objectives.push_back(objectiveInRom(table("objectives")["objectives"][word], rom, draft));
    } else {
      draft.refuse(fmt::format("an unknown objective (the word {})", word));
    }
  }
  setObjectives(std::move(objectives), static_cast<int>(required), draft);
}

std::vector<std::string> nameObjectives(const std::vector<std::string>& names, int required,
                                        Draft& draft) {
  const Json& known = table("objectives")["objectives"];
  std::vector<std::string> lacking;
  Json objectives = Json::array();
  for (const std::string& name : names) {
    const auto entry = std::find_if(known.begin(), known.end(), [&](const Json& one) {
      return foldName(asString(one["name"])) == foldName(name);
    });
    if (auto objective = entry == known.end() ? std::nullopt : objectiveByName(*entry, draft)) {
      objectives.push_back(std::move(*objective));
    } else {
      lacking.push_back(name);
    }
  }
  setObjectives(std::move(objectives), required, draft);
  return lacking;
}

}  // namespace smtroid::metroid::varia
