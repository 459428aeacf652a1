// `serve`, on the demo world.
#include <gmock/gmock.h>

#include <boost/algorithm/string/join.hpp>
#include <sstream>

#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

const char* const kToVault = R"({"ask": "reach", "to": "Bomb Vault/Item"})";

std::vector<Json> serve(const std::vector<std::string>& lines,
                        std::vector<std::string> flags = {}) {
  flags.insert(flags.begin(), {"serve", "--data", sourcePath("demo/world")});
  const Run ran = run(flags, boost::join(lines, "\n"));
  EXPECT_EQ(ran.status, 0) << ran.errors;
  std::vector<Json> replies;
  std::istringstream out(ran.out);
  for (std::string line; std::getline(out, line);) replies.push_back(Json::parse(line));
  return replies;
}

TEST(Serve, EchoesAnyIdOnResultsAndErrors) {
  const auto replies = serve({R"({"id": 7, "ask": "beat"})", R"({"id": [1], "ask": "baet"})",
                              R"({"id": null, "ask": "beat"})"});
  ASSERT_EQ(replies.size(), 3);
  EXPECT_EQ(replies[0]["id"], 7);
  EXPECT_EQ(replies[0]["verdict"], "yes");
  EXPECT_EQ(replies[1]["id"], Json::array({1}));
  EXPECT_THAT(asString(replies[1]["error"]), HasSubstr(R"(did you mean "beat")"));
  EXPECT_TRUE(replies[2].contains("id"));
}

TEST(Serve, CarriesOnAfterBadLines) {
  const std::vector<std::string> bad = {"{",
                                        "[1]",
                                        "null",
                                        "\xff\x01",
                                        std::string(100000, '['),
                                        "{}",
                                        R"({"defaults": 3})",
                                        R"({"defaults": {}, "ask": "beat"})"};
  std::vector<std::string> lines = bad;
  lines.emplace_back(kToVault);
  const auto replies = serve(lines);
  ASSERT_EQ(replies.size(), lines.size());
  for (std::size_t at = 0; at < bad.size(); ++at) EXPECT_TRUE(replies[at].contains("error")) << at;
  EXPECT_EQ(replies.back()["verdict"], "no");
}

TEST(Serve, ReadsLinesAsWindowsWritesThem) {
  // In UTF-16, the name has the byte of a line feed.
  const std::u16string text =
      u"\uFEFF\r\n// Why.\r\n{\"ask\": \"beat\", \"name\": \"\u4E0A\"}\r\n{\"ask\": \"beat\"}";
  std::vector<std::string> encoded = {
      "\uFEFF\r\n// Why.\r\n{\"ask\": \"beat\", \"name\": \"\u4E0A\"}\r\n{\"ask\": \"beat\"}", "",
      ""};
  for (const char16_t unit : text) {
    encoded[1] += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    encoded[2] += {static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
  }
  for (const std::string& bytes : encoded) {
    const auto replies = serve({bytes});
    ASSERT_EQ(replies.size(), 2);
    EXPECT_EQ(replies[0]["name"], "\u4E0A");
    EXPECT_EQ(replies[1]["verdict"], "yes");
  }
}

TEST(Serve, CarriesOnAfterALineThatIsTooLong) {
  const auto replies = serve({std::string(33U << 20U, ' '), kToVault});
  ASSERT_EQ(replies.size(), 2);
  EXPECT_EQ(replies[0]["error"], "the line is longer than 32 MiB");
  EXPECT_EQ(replies[1]["verdict"], "no");
}

TEST(Serve, CarriesOnAfterATimeout) {
  const auto replies = serve({kToVault, kToVault}, {"--timeout", "0"});
  ASSERT_EQ(replies.size(), 2);
  EXPECT_EQ(replies[1]["verdict"], "unknown");
  EXPECT_THAT(asString(replies[1]["reason"]), HasSubstr("time limit"));
}

TEST(Serve, DefaultsAddUpAndANullTakesOneAway) {
  const auto replies = serve({kToVault, "", " \r", R"({"defaults": {"items": ["Missile"]}})",
                              R"({"defaults": {"return": false}})", kToVault,
                              R"({"defaults": {"Items": null}})", kToVault},
                             {"--skill", "basic"});
  ASSERT_EQ(replies.size(), 3);
  EXPECT_EQ(replies[0]["verdict"], "no");
  EXPECT_EQ(replies[1]["verdict"], "yes");
  EXPECT_EQ(replies[1]["query"]["skill"]["base"], "basic");
  EXPECT_EQ(replies[2]["verdict"], "no");
}

TEST(Serve, DefaultsWithAnIdAreAcknowledgedAndRefusedOnesChangeNothing) {
  const auto replies = serve({R"({"id": 1, "defaults": {"items": ["Missile"]}})",
                              R"({"defaults": {"items": [], "skill": "hrad"}})", kToVault});
  ASSERT_EQ(replies.size(), 3);
  EXPECT_EQ(replies[0], Json::parse(R"({"id": 1, "ok": true})"));
  EXPECT_THAT(asString(replies[1]["error"]), HasSubstr("hrad"));
  EXPECT_EQ(replies[2]["verdict"], "yes");
}

TEST(Serve, BadFlagsStopItBeforeTheFirstLine) {
  const std::string data = sourcePath("demo/world");
  EXPECT_EQ(run({"serve", "--data", data, "--skill", "hrad"}, kToVault).status, 2);
  EXPECT_EQ(run({"serve", "--data", data, "queries.json"}, kToVault).status, 2);
}

// The script waits for each reply before it asks again, so this also shows that replies are
// flushed.
TEST(Serve, TheExamplePlaysASeedUntilGoModeTurnsOn) {
  const auto played = shell(sourcePath("examples"), "timeout 300 ./play-seed.sh --skill basic");
  EXPECT_EQ(played.status, 0) << played.errors;
  EXPECT_THAT(played.out, HasSubstr("go mode: no\nAfter \"Antenna Hut/Item\""));
  EXPECT_THAT(played.out, EndsWith("go mode: yes\n"));
}

TEST(Serve, TheExampleSaysWhenASeedLeavesThePlayerStuck) {
  const auto played = shell(
      sourcePath("examples"),
      R"(timeout 300 ./play-seed.sh --seed '{"placement": {"Antenna Hut/Item": "Nothing"}}')");
  EXPECT_EQ(played.status, 1) << played.errors;
  EXPECT_THAT(played.out, EndsWith("Stuck: no location is left to check.\n"));
}

}  // namespace
}  // namespace smtroid::testing
