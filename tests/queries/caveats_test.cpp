// A caveat is shown only where it could turn the answer.
#include <gmock/gmock.h>

#include "tests/support/two_rooms.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

/// The verdict, and then the caveats.
std::string answerWith(const char* row, const char* changes = "{}") {
  Json changed = Json::parse(row);
  changed.merge_patch(Json::parse(changes));
  const Json result = askTwoRooms(changed);
  return result["verdict"].get<std::string>() + " " + result.value("caveats", Json::array()).dump();
}

TEST(Caveats, NameAFightThatANoDependsOn) {
  const char* const fight = R"({"requires": [{"enemyKill": {"enemies": [["Botwoon 1"]]}}],
                                "items": ["Charge"], "skill": "basic"})";
  const auto doubted = HasSubstr(R"(no ["the cost of fighting Botwoon 1 is an estimate)");
  EXPECT_THAT(answerWith(fight), doubted);
  EXPECT_THAT(answerWith(fight, R"({"ask": "needs", "to": "A/Goal", "vary": "tier"})"),
              HasSubstr("fighting Botwoon 1"));
  EXPECT_EQ(answerWith(fight, R"({"skill": "all"})"), "yes []");
  EXPECT_EQ(answerWith(fight, R"({"items": []})"), "no []") << "no weapon would do";
  EXPECT_EQ(answerWith(fight, R"({"from": "B/Door"})"), "no []") << "the fight is out of reach";
  EXPECT_EQ(answerWith(fight, R"({"avoid": ["A/Try"]})"), "no []");
}

TEST(Caveats, NameAFarmUnlessItAlreadyFillsEverything) {
  const char* const farm = R"({"requires": [{"spikeHits": 2}], "items": ["ETank"],
      "resources": {"energy": 1}, "skill": {"farmSeconds": 10},
      "a": {"strats": [{"link": [2, 2], "requires": [{"cycleFrames": 120}],
                        "farmCycleDrops": [{"enemy": "Gnat", "count": 1}]}]}})";
  EXPECT_THAT(answerWith(farm), HasSubstr(R"(no ["what farms and drops give is an estimate)"));
  EXPECT_EQ(answerWith(farm, R"({"skill": "all"})"), "yes []");
  EXPECT_EQ(answerWith(farm, R"({"skill": "all", "items": []})"), "no []");
}

TEST(Caveats, NameTheEscapeTimerOnARouteThatGoesOnAfterItStarts) {
  const char* const escape = R"({"leave": {"setsFlags": ["f_ZebesSetAblaze"]}})";
  const auto doubted = HasSubstr(R"(yes ["the escape timer is not modelled)");
  EXPECT_THAT(answerWith(escape), doubted);
  EXPECT_THAT(answerWith(escape, R"({"from": "B/Door", "flags": ["f_ZebesSetAblaze"]})"), doubted);
  EXPECT_EQ(answerWith(escape, R"({"to": "f_ZebesSetAblaze"})"), "yes []");
  EXPECT_EQ(answerWith(escape, R"({"from": "B/Door"})"), "yes []");
  EXPECT_EQ(answerWith(escape, R"({"to": "A/Goal"})"), "no []");
}

TEST(Caveats, NameAnUnknownKeyOnlyWhereItsRoomIsEntered) {
  const char* const key = R"({"b": {"weather": "rain"}})";
  EXPECT_THAT(answerWith(key), ::testing::ContainsRegex("yes .*weather"));
  EXPECT_EQ(answerWith(key, R"({"to": "A/Door"})"), "yes []");
  EXPECT_EQ(answerWith(key, R"({"leave": {"requires": ["never"]}})"), "no []");
}

}  // namespace
}  // namespace smtroid::testing
