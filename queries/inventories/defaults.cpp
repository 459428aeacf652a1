#include "queries/inventories/defaults.h"

#include "queries/inventories/space.h"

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

}  // namespace

void fillInVaryDefaults(Json& keys) {
  if (keys["ask"] != "needs" && keys["ask"] != "prove") return;
  if (!keys.contains("pickups") && isAboutAPlaythrough(keys)) keys["pickups"] = true;
  if (!keys.contains("vary")) keys["vary"] = defaultVary(keys);
}

}  // namespace smtroid
