// `--format markdown`: a bug report on every command, in which names stay text.
#include <gmock/gmock.h>

#include "region/io/text_file.h"
#include "src/formats/markdown/escape.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

std::string reportOf(Words words, const std::string& input = "") {
  words.insert(words.end(), {"--data", "builtin:demo", "--format", "markdown"});
  const Run ran = run(words, input);
  EXPECT_LE(ran.status, 1) << ran.errors;
  return ran.out;
}

std::string commandIn(const std::string& report) {
  const std::size_t start = report.find("```sh\n") + 6;
  return report.substr(start, report.find('\n', start) - start);
}

TEST(Markdown, AYesHasWhatWasAssumedAndCitesTheLineOfEachStrat) {
  const std::string report =
      reportOf({"reach", "Crash Site/Cliff Item", "--items", "HiJump", "--skill", "basic"});
  EXPECT_THAT(report, AllOf(StartsWith("## yes: you can reach Crash Site/Cliff Item"),
                            HasSubstr("| skill | basic |"), HasSubstr("| items | HiJump |"),
                            HasSubstr("**Crash Site** `region/surface/crash-site.json`")));
  const std::string file = readFile(sourcePath("demo/world/region/surface/crash-site.json"));
  const auto line = 1 + std::ranges::count(file.substr(0, file.find("High Jump")), '\n');
  EXPECT_THAT(report, HasSubstr("High Jump (line " + std::to_string(line) + ") — with HiJump"));
}

TEST(Markdown, ANoHasTheFixesTheBlockedStratAndTheWayThere) {
  EXPECT_THAT(reportOf({"reach", "Sinkhole/Item", "--return", "--skill", "basic"}),
              ContainsRegex("Missing\n\n- HiJump.*Blocked at\n\n- Sinkhole[^\n]*opened by "
                            "HiJump[^\n]*sinkhole.json:[0-9]+.*Route to where it is "
                            "blocked.*Crash Site.*Sinkhole.*Z3"));
}

TEST(Markdown, EveryKindOfAnswerShowsItsPoint) {
  const std::vector<std::pair<Words, std::string>> points = {
      {{"available"}, "- Antenna Hut/Item"},
      {{"needs", "Fungus Gallery/Alcove Item"}, "| Set | Bombs | PowerBomb |"},
      {{"needs", "--vary", "tier", "--pickups"}, "the lowest tier"},
      {{"prove", "beat -> Morph"}, "- you can beat the game"},
      {{"softlocks"}, "Route in to Sinkhole/Item"},
      {{"go-mode", "--definition", "held", "--items", "Super:2"}, "further items that would do"},
      {{"go-mode", "--items", "Super:2", "--knowledge",
        R"([{"items": ["Varia"], "in": ["Antenna Hut/Item"]}])"},
       "- Varia, at — Antenna Hut/Item"},
      {{"audit"}, "Audited 13 rooms"},
      {{"list", "locations"}, "- Bomb Vault/Item"}};
  for (const auto& [words, point] : points)
    EXPECT_THAT(reportOf(words), AllOf(HasSubstr(point), HasSubstr("### To reproduce")));
}

TEST(Markdown, CheckAndVerifyPutFailuresFirstAndInFull) {
  const ScratchFolder folder;
  const std::string file = folder.write("queries.json", R"([
      {"name": "Fine", "ask": "beat", "expect": "yes"},
      {"name": "Wrong", "ask": "reach", "to": "Sinkhole/Item", "expect": "no"}])");
  const std::string report = reportOf({"check", file});
  EXPECT_THAT(report, ContainsRegex("FAILED[^\n]*Wrong[^\n]*\n. ok . Fine.*Query: Wrong.*Route"));
  EXPECT_THAT(report, Not(HasSubstr("Query: Fine")));

  const std::string saved = run({"check", file, "--data", "builtin:demo", "--format", "json"}).out;
  EXPECT_THAT(reportOf({"verify", "-", "--avoid", "Antenna Hut"}, saved),
              ContainsRegex("1 held, 1 failed.*FAILED[^\n]*Fine.*route no longer holds"));
}

TEST(Markdown, ItsCommandGivesTheSameAnswerAnywhere) {
  const ScratchFolder elsewhere;
  const std::string question =
      R"(smtroid reach "Warden's Hall/Left Door" --items all --skill '{"base":
      "hard"}')";
  const std::string data = "SMTROID_DATA='" + sourcePath("demo/world") + "' ";
  const std::string report = shell(sourcePath(""), data + question + " --format=markdown").out;
  EXPECT_THAT(shell(elsewhere.path(), commandIn(report)).out,
              AllOf(StartsWith("yes"), shell(sourcePath(""), data + question).out));
}

TEST(Markdown, ServeAddsAReportToEachLine) {
  const Json reply = Json::parse(reportOf({"serve"}, R"({"ask": "reach", "to": "Sinkhole/Item"})"));
  const std::string again = shell(sourcePath(""), commandIn(reply["markdown"])).out;
  EXPECT_EQ(Json::parse(again)["route"], reply["route"]);
}

TEST(Markdown, NamesTheCommitAndSaysWhenTheFilesDifferFromIt) {
  const ScratchFolder folder;
  std::filesystem::copy(sourcePath("demo/world"), folder.path("world"),
                        std::filesystem::copy_options::recursive);
  const auto dataLine = [&](const std::string& data) {
    return shell(folder.path(), "smtroid beat --format markdown --data " + data + " | grep Data:")
        .out;
  };
  EXPECT_THAT(dataLine("world"), HasSubstr("no git revision, CRC-32 "));
  const std::string commit =
      shell(
          folder.path("world"),
          "git init -q && git add . && git -c user.name=t -c user.email=t@invalid commit -qm t && "
          "git rev-parse --short=12 HEAD")
          .out;
  EXPECT_EQ(dataLine("world"), "- Data: `world`, commit " + commit);
  folder.write("world/items.json", readFile(folder.path("world/items.json")) + "\n");
  EXPECT_THAT(dataLine("world"), HasSubstr(commit.substr(0, 12) + " with changes"));
  EXPECT_EQ(dataLine("world@HEAD"), "- Data: `world@HEAD`, commit " + commit);
}

TEST(Markdown, TextIsEscapedOnlyWhereItWouldBeMarkup) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"Ship -> Door (Top): f_Flag, 1.5", "Ship -> Door (Top): f_Flag, 1.5"},
      {"<b>*a*</b> _b_ `c` [d](e) a|b &lt; ~f~ $g$ \\",
       R"(\<b>\*a\*\</b> \_b\_ \`c\` \[d\](e) a\|b \&lt; \~f\~ \$g\$ \\)"},
      {"    - a\n# b", R"(\- a\\x0a\# b)"},
      {"12. a", R"(12\. a)"},
      {"> a", R"(\> a)"},
      {"@all #1 a://b www.c", R"(@&#8288;all \#&#8288;1 a:&#8288;//b www.&#8288;c)"}};
  for (const auto& [text, escaped] : cases) EXPECT_EQ(markdownText(text), escaped);
  EXPECT_EQ(markdownCode("`a`` b"), "``` `a`` b ```");
  EXPECT_EQ(markdownBlock("```\nb", "sh"), "````sh\n```\\x0ab\n````\n");
}

TEST(Markdown, NoNameFromAFileBecomesMarkup) {
  const std::string report =
      run({"check", sourcePath("tests/browser/markup/queries.json"), "--verbose", "--format",
           "markdown", "--data", "builtin:demo", "--data", sourcePath("tests/browser/markup")})
          .out;
  EXPECT_THAT(report, HasSubstr("\\<img"));
  EXPECT_THAT(report, Not(ContainsRegex("[^\\](<img|</script|<svg|\\[link)|\x1b")));
}

TEST(Page, IsAnErrorIfItCannotBeWrittenAndNoHalfFileIfTheQuestionIsBad) {
  const ScratchFolder folder;
  const auto nowhere =
      run({"beat", "--data", "builtin:demo", "--html", folder.path("no/page.html")});
  EXPECT_EQ(nowhere.status, 2);
  EXPECT_THAT(nowhere.errors, HasSubstr("page.html: cannot be written"));
  EXPECT_EQ(run({"reach", "Nowhere", "--data", "builtin:demo", "--html", folder.path("page.html")})
                .status,
            2);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

}  // namespace
}  // namespace smtroid::testing
