// `--spoilers`: no answer in any format may name what a seed has put anywhere.
#include <gmock/gmock.h>

#include "region/io/text_file.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const char* const kBeatable = R"({"placement": {"Supply Closet/Grate Item": "Varia"}})";
const char* const kStuck =
    R"({"placement": {"Antenna Hut/Item": "Varia", "Supply Closet/Tunnel Item": "Morph"}})";

std::string said(Words words, const std::string& seed, const std::string& spoilers,
                 const std::string& format) {
  const ScratchFolder folder;
  words.insert(words.end(), {"--html", folder.path("page.html")});
  words.insert(words.end(), {"--data", sourcePath("demo/world"), "--skill", "basic", "--seed", seed,
                             "--spoilers", spoilers, "--format", format});
  const Run ran = run(words);
  EXPECT_LE(ran.status, 1) << ran.errors;
  return ran.out + ran.errors + (format == "markdown" ? readFile(folder.path("page.html")) : "");
}

void expectSilenceOn(const Words& secrets, const std::string& spoilers) {
  const std::vector<Words> commands = {{"beat"},
                                       {"available", "--pickups", "--routes"},
                                       {"available", "--expect", "[]"},
                                       {"reach", "Cooling Chamber/Item", "--pickups"},
                                       {"go-mode", "--collected", "Antenna Hut/Item"},
                                       {"needs", "--vary", "locations", "--pickups"}};
  for (const Words& command : commands) {
    for (const char* seed : {kBeatable, kStuck}) {
      std::string out;
      for (const char* format : {"text", "json", "markdown"})
        out += said(command, seed, spoilers, format);
      for (const std::string& secret : secrets)
        EXPECT_THAT(out, Not(HasSubstr(secret))) << command.front();
    }
  }
}

TEST(Spoilers, PlacesNamesNoItemAndNoStrat) {
  expectSilenceOn({"Morph", "Missile", "missiles", "Bombs", "Varia", "Roll Through"}, "places");
}

TEST(Spoilers, NoneNamesNoPlaceEither) {
  expectSilenceOn({"Morph", "Varia", "Missile", "Supply Closet", "Sinkhole", "Old Shaft"}, "none");
}

TEST(Spoilers, PlacesStillSaysWhereToGo) {
  EXPECT_THAT(said({"beat"}, kBeatable, "places", "text"), HasSubstr("check Antenna Hut/Item"));
  const Json result = Json::parse(said({"beat"}, kBeatable, "places", "json"))["results"][0];
  EXPECT_EQ(result["spheres"][0], Json::parse(R"([{"location": "Antenna Hut/Item"}])"));
  EXPECT_EQ(result["route"][0]["room"], "Crash Site");
  EXPECT_THAT(said({"beat"}, kStuck, "places", "text"), HasSubstr("Blocked at"));
}

TEST(Spoilers, NoneKeepsTheVerdictAndNoEvidence) {
  const Json result = Json::parse(said({"beat"}, kStuck, "none", "json"))["results"][0];
  Words keys;
  for (const auto& entry : result.items()) keys.push_back(entry.key());
  EXPECT_EQ(keys, (Words{"name", "ask", "verdict", "certified", "query", "spoilers"}));
  EXPECT_EQ(result["verdict"], "no");
}

TEST(Spoilers, AllShowsWhatTheOthersHide) {
  EXPECT_THAT(said({"beat"}, kBeatable, "all", "text"),
              HasSubstr("Varia          Supply Closet/Grate Item"));
  EXPECT_THAT(said({"beat"}, kStuck, "all", "text"), HasSubstr("Morph"));
}

}  // namespace
}  // namespace smtroid::testing
