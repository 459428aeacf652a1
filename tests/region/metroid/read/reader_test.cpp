// The reader knows all that the schemas allow, and overlays change what they name.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "queries/checker.h"
#include "region/metroid/read/data_reader.h"
#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/two_rooms.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Makes values that between them use every property and every enumerated word of a schema.
class Examples {
 public:
  explicit Examples(const std::string& dataSet)
      : room_(schema(dataSet, "room")), requirements_(schema(dataSet, "requirements")) {}

  /// For each kind, objects of that one kind.
  std::vector<Json> requirements() const {
    return ofEachKind(requirements_["definitions"]["logicalRequirements"]["items"]);
  }
  std::vector<Json> conditions(const std::string& key) const {
    return ofEachKind(stratProperties()[key]);
  }
  const Json& stratProperties() const { return room_["definitions"]["strat"]["properties"]; }

  std::vector<Json> of(const Json& schema, const std::string& key) const {
    if (const auto known = names_.find(key); known != names_.end() && !schema.contains("enum")) {
      return {*known};
    }
    if (schema.contains("$ref")) return ofReference(schema["$ref"], key);
    if (schema.contains("enum")) return schema["enum"];
    if (schema.contains("oneOf") && !schema.contains("type")) return ofEach(schema["oneOf"], key);
    if (schema.contains("anyOf") && !schema.contains("type")) return ofEach(schema["anyOf"], key);
    const Json type = schema["type"].is_array() ? schema["type"][0] : schema["type"];
    if (type == "object") return objects(schema);
    if (type == "array") return arrays(schema, key);
    if (type == "boolean") return {true, false};
    return {type == "string" ? Json("text") : Json(1)};
  }

 private:
  static Json schema(const std::string& dataSet, const std::string& name) {
    return Json::parse(
        std::ifstream(gameDataPath(dataSet) + "/schema/m3-" + name + ".schema.json"));
  }

  std::vector<Json> ofEachKind(const Json& schema) const {
    std::vector<Json> values;
    for (const auto& kind : schema["properties"].items()) {
      if (kind.key() == "note" || kind.key() == "devNote") continue;
      for (const Json& value : of(kind.value(), kind.key())) {
        values.push_back({{kind.key(), value}});
      }
    }
    return values;
  }

  std::vector<Json> ofEach(const Json& schemas, const std::string& key) const {
    std::vector<Json> values;
    for (const Json& option : schemas) std::ranges::copy(of(option, key), back_inserter(values));
    return values;
  }

  std::vector<Json> ofReference(const std::string& reference, const std::string& key) const {
    if (reference.ends_with("logicalRequirements")) return {Json::array({"Morph"})};
    if (reference.ends_with("nonNegativeIntegerValue")) {
      return {1, "n_gateGlitchLenience", {{"add", {1, {{"mul", {2, 3}}}}}}};
    }
    if (reference.starts_with("m3-note")) return {"text"};
    return of(room_["definitions"].at(reference.substr(reference.rfind('/') + 1)), key);
  }

  std::vector<Json> arrays(const Json& schema, const std::string& key) const {
    std::vector<Json> values;
    for (const Json& element : of(schema["items"], key)) {
      values.emplace_back(std::max<std::size_t>(1, schema.value("minItems", 1)), element);
    }
    return values;
  }

  std::vector<Json> objects(const Json& schema) const {
    Json first = Json::object();
    const Json properties = schema.value("properties", Json::object());
    for (const auto& property : properties.items()) {
      first[property.key()] = of(property.value(), property.key()).front();
    }
    std::vector<Json> values = {first};
    for (const auto& property : properties.items()) {
      for (const Json& value : of(property.value(), property.key())) {
        if (value == first[property.key()]) continue;
        values.push_back(first);
        values.back()[property.key()] = value;
      }
    }
    return values;
  }

  Json room_;
  Json requirements_;
  /// Values for the keys that name something in the catalog or in the room.
  Json names_ = Json::parse(R"({
    "not": "f_ZebesAwake", "tech": "canIBJ", "notable": "Trick", "disableEquipment": "HiJump",
    "enemy": "Zeb", "type": "contact", "enemies": [["Zeb"]], "explicitWeapons": ["Missile"],
    "excludedWeapons": ["Super"], "farmableAmmo": ["Missile"], "obstaclesCleared": ["A"],
    "obstaclesNotCleared": ["A"], "clearsObstacles": ["A"], "resetsObstacles": ["A"],
    "itemCollectedAtNode": 4, "itemNotCollectedAtNode": 4, "collectsItems": [4],
    "setsFlags": ["f_ZebesAwake"], "minExtraRunSpeed": "$1.0", "maxExtraRunSpeed": "$2.A"
  })");
};

class Schema : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { REQUIRE_GAME_DATA(GetParam()); }

  /// Reads and lowers a room with these strats.
  static void expectUnderstood(const Json& strats) {
    Json row =
        Json::parse(R"({"a": {"obstacles": [{"id": "A"}], "notables": [{"name": "Trick"}]}})");
    row["catalog"] = GetParam();
    row["a"]["strats"] = row["b"]["strats"] = Json::array();
    for (Json strat : strats) {
      if (!strat.contains("link")) strat["link"] = {1, 1};
      row["a"]["strats"].push_back(strat);
      if (strat.contains("exitCondition")) row["b"]["strats"].push_back(strat);
    }
    Checker checker(twoRooms(row));
    EXPECT_THAT(checker.game().warnings(), IsEmpty());
    EXPECT_FALSE(checker.game().prepare({}).world->hasUnmodelled());
  }

  static std::size_t kindsIn(const std::vector<Json>& values) {
    std::set<std::string> kinds;
    for (const Json& value : values) kinds.insert(value.begin().key());
    return kinds.size();
  }
};

TEST_P(Schema, HasNoRequirementThatTheReaderLacks) {
  const std::vector<Json> requirements = Examples(GetParam()).requirements();
  EXPECT_GE(kindsIn(requirements), 35U);
  Json strats = Json::array();
  for (const Json& requirement : requirements) {
    strats.push_back({{"requires", Json::array({requirement})}});
  }
  expectUnderstood(strats);
}

TEST_P(Schema, HasNoEntranceOrExitThatTheReaderLacks) {
  const Examples examples(GetParam());
  Json strats = Json::array();
  for (const std::string key : {"entranceCondition", "exitCondition"}) {
    EXPECT_GE(kindsIn(examples.conditions(key)), 14U);
    for (Json condition : examples.conditions(key)) {
      if (condition.begin().key().starts_with("comes"))
        condition["comeInNormally"] = Json::object();
      strats.push_back({{key, condition}});
    }
  }
  expectUnderstood(strats);
}

TEST_P(Schema, HasNoPropertyOfAStratThatTheReaderLacks) {
  const Examples examples(GetParam());
  Json strats = Json::array();
  for (const auto& property : examples.stratProperties().items()) {
    if (property.key().ends_with("Condition")) continue;
    // As a strat's key, `notable` names nothing.
    for (const Json& value :
         examples.of(property.value(), property.key() == "notable" ? "" : property.key())) {
      strats.push_back({{property.key(), value}});
    }
  }
  expectUnderstood(strats);
}

TEST_P(Schema, DescribesADataSetThatLoadsWithNoWarning) {
  Game& game = realGame(GetParam()).game();
  EXPECT_THAT(game.warnings(), IsEmpty());
  EXPECT_FALSE(game.prepare({}).world->hasUnmodelled());
}

INSTANTIATE_TEST_SUITE_P(Metroid, Schema, ::testing::Values("sm-current", "sm-v0.10"),
                         [](const auto& set) { return set.index == 0 ? "Current" : "Older"; });

TEST(MetroidReader, LoadsTheRevisionsBetweenTheGenerationsWithNoWarning) {
  REQUIRE_SHARED();
  int loaded = 0;
  for (const auto& entry : std::filesystem::directory_iterator(sharedPath("cases/audit"))) {
    if (!entry.is_directory()) continue;
    std::vector<std::string> folders;
    for (const char* layer : {"before", "fix"}) {
      folders.push_back((entry.path() / layer).string());
      SCOPED_TRACE(folders.back());
      Checker checker(folders);
      EXPECT_THAT(checker.game().warnings(), IsEmpty());
      EXPECT_FALSE(checker.game().prepare({}).world->hasUnmodelled());
      ++loaded;
    }
  }
  EXPECT_GT(loaded, 0);
}

TEST(MetroidReader, StartsInTheStartingRoomThoughAnOverlayRenamesIt) {
  const Json row = Json::parse(R"({"files": {
    "items.json": {"startingRoom": "A", "startingNode": 2, "upgradeItems": [{"name": "Morph"}]},
    "helpers.json": {"helperCategories": []}, "tech.json": {"techCategories": []},
    "weapons/main.json": {"weapons": []}, "enemies/bosses/scenarios.json": {"scenarios": []},
    "region/renamed.json": {"id": 1, "name": "Hall", "nodes": [
      {"id": 1, "name": "Door", "nodeType": "door"}, {"id": 2, "name": "Floor", "nodeType": "junction"}],
      "strats": [{"link": [2, 1], "name": "Base", "requires": []}]}}})");
  Checker checker(twoRooms(row));
  const Json result = ask(checker, R"({"ask": "reach", "to": "B/Goal"})");
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_EQ(result["query"]["from"], "Hall/Floor");
}

TEST(MetroidReader, ShowsTheStratThatRegainsMobilityInTheRoute) {
  const Json result = askTwoRooms(Json::parse(R"({
    "exit": {"leaveWithGModeSetup": {"knockback": false}}, "items": ["XRayScope", "ReserveTank"],
    "entrance": {"comeInWithGMode": {"mode": "direct", "morphed": false}},
    "b": {"strats": [{"name": "Take a Hit", "link": [1, 1], "gModeRegainMobility": {}}]}})"));
  std::vector<std::string> strats;
  for (const Json& step : result["route"]) strats.push_back(step["strat"]);
  EXPECT_THAT(strats, ::testing::ElementsAre("Leave", "Take a Hit", "Enter"));
}

TEST(MetroidReader, NamesTheFileAndTheCauseOfAFault) {
  const std::map<std::string, std::string> rows = {
      {R"({"requires": [{"heatFrames": {"add": [1, 2], "mul": [1, 2]}}]})", "but not both"},
      {R"({"requires": ["Morf"]})", "Morph"},
      {R"({"a": {"door": {"viewableNodes": [{"id": 2, "strats": []}]}}})", "node 2 is not an item"},
      {R"({"a": {"enemies": [{"enemyName": "Gnat", "farmCycles": [{}]}]}})", "two betweenNodes"},
      {R"({"files": {"connection/more.json": {"connections": [{"nodes": [
           {"roomid": 1, "nodeid": 9}, {"roomid": 2, "nodeid": 1}]}]}}})",
       "has no node 9"}};
  for (const auto& [row, cause] : rows) {
    const std::vector<DataFolder> folders = twoRooms(Json::parse(row));
    EXPECT_THAT(metroid::readData(folders, 1).warnings,
                ::testing::Contains(::testing::AllOf(HasSubstr(".json:"), HasSubstr(cause))));
  }
}

}  // namespace
}  // namespace smtroid::testing
