#include "tests/support/lone_room.h"

#include <fmt/core.h>

#include <stdexcept>

#include "tests/support/asking.h"

namespace smtroid::testing {
namespace {

constexpr const char* kLoneRoomItems = R"({
  "upgradeItems": [{"name": "Morph"}, {"name": "Varia"}, {"name": "HiJump"},
                   {"name": "SpeedBooster"}, {"name": "XRayScope"}, {"name": "Ice"}],
  "expansionItems": [
    {"name": "ETank", "resource": "regularEnergy", "resourceAmount": 100},
    {"name": "ReserveTank", "resource": "reserveEnergy", "resourceAmount": 100},
    {"name": "Missile", "resource": "missile", "resourceAmount": 5},
    {"name": "Super", "resource": "super", "resourceAmount": 5}],
  "gameFlags": ["f_Awake"]})";

constexpr const char* kHelpers = R"({"helperCategories": [
  {"name": "Randomizer Dependent", "helpers": [{"name": "h_patched", "requires": ["never"]}]},
  {"name": "General", "helpers": [
    {"name": "h_rollUp", "requires": ["Morph", "HiJump"]},
    {"name": "h_hotHiJump", "requires": [{"or": ["Varia", "HiJump"]}]},
    {"name": "h_hurry", "requires": [{"or": ["Varia", "canTrickyJump"]}]},
    {"name": "h_spark", "requires": [{"useFlashSuit": {}}]}]}]})";

constexpr const char* kTech = R"({"techCategories": [{"name": "General", "techs": [
  {"id": 1, "name": "canTrickyJump"},
  {"id": 3, "name": "canFarmWhileShooting"},
  {"id": 2, "name": "canUseFrozenEnemies", "otherRequires": ["Ice"]}]}]})";

constexpr const char* kEnemies = R"({"enemies": [
  {"id": 1, "name": "Crawler", "hp": 20, "amountOfDrops": 1,
   "attacks": [{"name": "contact", "baseDamage": 10}],
   "drops": {"noDrop": 0, "smallEnergy": 0, "bigEnergy": 102, "missile": 0, "super": 0,
             "powerBomb": 0}}]})";

constexpr const char* kRoom = R"({
  "id": 1, "name": "Hall", "roomEnvironments": [{"heated": false}],
  "nodes": [
    {"id": 1, "name": "Left Door", "nodeType": "door", "nodeSubType": "blue",
     "doorOrientation": "left", "doorEnvironments": [{"physics": "air"}]},
    {"id": 2, "name": "Right Door", "nodeType": "door", "nodeSubType": "blue",
     "doorOrientation": "right", "doorEnvironments": [{"physics": "air"}]},
    {"id": 3, "name": "Ledge", "nodeType": "junction"}],
  "obstacles": [{"id": "A"}],
  "notables": [{"id": 1, "name": "Leap"}],
  "strats": [
    {"link": [1, 3], "name": "Climb", "requires": [{"heatFrames": 40}]},
    {"link": [3, 3], "name": "Break", "requires": ["Morph"], "clearsObstacles": ["A"]}]})";

}  // namespace

std::string writeLoneRoom(const ScratchFolder& folder, const std::string& name,
                          const std::string& strats, const std::string& patch) {
  Json room = Json::parse(kRoom);
  room.merge_patch(Json::parse(patch));
  for (const Json& strat : Json::parse("[" + strats + "]")) room["strats"].push_back(strat);
  folder.write(name + "/items.json", kLoneRoomItems);
  folder.write(name + "/helpers.json", kHelpers);
  folder.write(name + "/tech.json", kTech);
  folder.write(name + "/enemies/main.json", kEnemies);
  folder.write(name + "/region/the hall.json", room.dump(1));
  return folder.path(name);
}

Json findingsOf(std::vector<std::string> words) {
  words.insert(words.end(), {"--format", "json"});
  const Run ran = run(words);
  if (ran.status == 2) throw std::runtime_error(ran.errors);
  const Json result = Json::parse(ran.out)["results"][0];
  if (result["verdict"] == "unknown") throw std::runtime_error(result["reason"].dump());
  return result["findings"];
}

std::vector<std::string> outlinesOf(const Json& findings) {
  std::vector<std::string> outlines;
  for (const Json& finding : findings) {
    if (finding.contains("change") && finding["link"].is_array()) {
      outlines.push_back(fmt::format("{} {}-{}", asString(finding["change"]),
                                     finding["link"][0].dump(), finding["link"][1].dump()));
      continue;
    }
    outlines.push_back(asString(finding["kind"]) + " " + asString(finding["severity"]));
    if (finding["strat"].is_string()) outlines.back() += " " + asString(finding["strat"]);
  }
  return outlines;
}

}  // namespace smtroid::testing
