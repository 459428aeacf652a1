#include "queries/inventories/space_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/core/levels_json.h"
#include "region/model/shuffle.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

bool isAboutAPlaythrough(const Json& keys) {
  const Json vary = keys.value("vary", Json());
  const bool inventoryGiven = keys.contains("items");
  if (isWord(vary, "locations")) return true;
  if (keys["ask"] == "needs") {
    const bool beats = !keys.contains("to") && !keys.contains("lock");
    return beats && !inventoryGiven && (isWord(vary, "tier") || isWord(vary, "tech"));
  }
  const Json property = keys.value("property", Json());
  if (!vary.is_null() || property.is_null() || isWord(property, "monotone")) return false;
  return !inventoryGiven || isWord(property, "locks");
}

Json defaultVary(const Json& keys) {
  if (keys["ask"] == "needs") return "items";
  const bool ofOneInventory = keys.contains("property") && !isWord(keys["property"], "monotone");
  return ofOneInventory ? Json::array() : Json("all");
}

/// Formulas do not cap capacities as Levels does, so they stay well clear of that cap.
int mostOf(const Item& item) {
  if (item.kind != Item::Kind::Equipment) return 1;
  return std::min(kMaxItemCount, kMaxLevel / 2 / std::max(1, item.amount));
}

struct DimensionReader {
  const Question& question;
  const Json& keys;
  std::vector<Space::Dimension> dimensions{};

  const World& world() const { return question.world(); }

  void read(const Json& vary) {
    if (isWord(vary, "items") || isWord(vary, "all")) {
      addItems(vary);
    } else if (isWord(vary, "tech") || isWord(vary, "techs")) {
      for (const ItemId id : world().items.ids()) {
        if (world().items[id].kind == Item::Kind::Tech) add(id, 1);
      }
    } else if (isWord(vary, "locations")) {
      addLocations();
    } else if (isWord(vary, "tier")) {
      throw InputError(R"(only "needs" can vary the tier; try "tech")");
    } else if (vary.is_object()) {
      for (const auto& entry : vary.items()) {
        if (entry.key() == "note") continue;
        const ItemId item = itemOrAbility(question.names(), entry.key());
        within(entry.key(), [&] { add(item, entry.value()); });
      }
    } else if (vary.is_array() || vary.is_string()) {
      for (const std::string& name : asStrings(vary)) add(itemOrAbility(question.names(), name), 1);
    } else {
      throw InputError(fmt::format(
          R"(expected "items", "all", "tech", "locations", "tier", a list or {{name: count}}, found {})",
          describe(vary)));
    }
  }

  /// What the query names stays as it says, unless it names everything.
  void addItems(const Json& vary) {
    const Progress& held =
        isWord(keys["items"], "all") ? question.scenario.progress : question.start.progress;
    IdSet<ResourceId> fixed;
    for (const auto& given : readCapacities(world(), keys["capacity"])) fixed.insert(given.first);
    for (const ItemId id : world().items.ids()) {
      const Item& item = world().items[id];
      const bool capacityGiven = item.resource != kNo<ResourceId> && fixed.contains(item.resource);
      if (item.kind != Item::Kind::Equipment || item.idle || held.items[id] > 0 || capacityGiven)
        continue;
      add(id, 1);
      const int placed = copiesOf(question.scenario, id);
      if (isWord(vary, "all")) dimensions.back().highest = std::clamp(placed, 1, mostOf(item));
    }
  }

  void addLocations() {
    if (!question.start.pickups) throw InputError(R"("locations" needs "pickups")");
    for (const LocationId id : world().locations.ids()) {
      const bool emptied = question.start.progress.facts.contains(world().locations[id].emptied);
      if (!emptied && question.start.placement[id] != kNo<ItemId>)
        dimensions.push_back({world().nameOf(id), question.start.placement[id], 1, id});
    }
  }

  void add(ItemId item, const Json& highest) {
    const Item& info = world().items[item];
    const int most = mostOf(info);
    const int count =
        highest.is_boolean() ? static_cast<int>(asBool(highest)) : asInt(highest, 0, most);
    const auto known = std::ranges::find(dimensions, item, &Space::Dimension::item);
    if (known == dimensions.end()) {
      dimensions.push_back({info.name, item, count});
    } else {
      known->highest = std::min(most, known->highest + count);
    }
  }
};

}  // namespace

void fillInVaryDefaults(Json& keys) {
  if (keys["ask"] != "needs" && keys["ask"] != "prove") return;
  if (!keys.contains("pickups") && isAboutAPlaythrough(keys)) keys["pickups"] = true;
  if (!keys.contains("vary")) keys["vary"] = defaultVary(keys);
}

Space readSpace(const Question& question, const Json& keys) {
  DimensionReader reader{question, keys};
  readKey(keys, "vary", [&](const Json& vary) { reader.read(vary); });
  return {question, std::move(reader.dimensions)};
}

ItemId itemOrAbility(const WorldNames& names, std::string_view name) {
  if (names.equipmentIndex().contains(name)) return names.equipment(name);
  if (names.abilityIndex().contains(name)) return names.ability(name);
  std::vector<std::string> known = names.equipmentIndex().names();
  const std::vector<std::string>& abilities = names.abilityIndex().names();
  known.insert(known.end(), abilities.begin(), abilities.end());
  throw InputError(unknownName("item or tech", name, known));
}

bool isWord(const Json& value, std::string_view word) {
  return value.is_string() && foldName(asString(value)) == word;
}

}  // namespace smtroid
