// Bad input exits 2 and names the file, the place and the value at fault. Input that is only
// untidy is read as it was meant.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "region/io/data_folder.h"
#include "region/io/text_file.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string kDemo(kDemoData);
const std::string kSinkhole = "region/caverns/sinkhole.json";

void expectRefusal(const Run& ran, const Words& mentions) {
  EXPECT_EQ(ran.status, 2) << mentions.front();
  for (const std::string& text : mentions) EXPECT_THAT(ran.errors, HasSubstr(text));
  EXPECT_THAT(ran.errors, Not(HasSubstr("fault in smtroid")));
}

void expectWarning(const Run& ran, const Words& mentions) {
  EXPECT_NE(ran.status, 2) << mentions.front();
  EXPECT_THAT(ran.errors, HasSubstr("warning: "));
  for (const std::string& text : mentions) EXPECT_THAT(ran.errors, HasSubstr(text));
}

Run checkText(const std::string& bytes, const std::string& format = "text") {
  const ScratchFolder folder;
  return run({"check", folder.write("asks.json", bytes), "--data", kDemo, "--format", format});
}

/// Asks for the Sinkhole's item, with one file of the demo world overlaid.
Run withFile(const std::string& file, const std::string& bytes,
             const std::string& format = "text") {
  const ScratchFolder folder;
  folder.write(file, bytes);
  return run({"reach", "[7, 2]", "--data", kDemo, "--data", folder.path(), "--format", format});
}

std::string demoFile(const std::string& file) { return readFile(sourcePath("demo/world/" + file)); }

Run withEdit(const std::string& file, const std::string& from, const std::string& to,
             const std::string& format = "text") {
  EXPECT_THAT(demoFile(file), HasSubstr(from));
  return withFile(file, boost::replace_first_copy(demoFile(file), from, to), format);
}

TEST(BadUsage, NamesTheWordAtFault) {
  const std::vector<std::pair<Words, std::string>> cases = {
      {{}, "Usage: smtroid COMMAND"},
      {{"raech"}, R"(unknown command "raech"; did you mean "reach"?)"},
      {{"--skill", "hard", "beat"}, "give the command first"},
      {{"beat", "--skil=hard"}, R"(unknown flag "--skil"; did you mean "--skill"?)"},
      {{"beat", "--lock", "Vault Lock"}, "--lock does not apply to beat"},
      {{"list", "rooms", "--items", "Morph"}, "--items does not apply to list"},
      {{"beat", "--items", "--skill", "hard"}, "--items needs a value"},
      {{"beat", "--data"}, "--data needs a value"},
      {{"beat", "--skill", "hard", "--skill", "basic"}, "--skill: it is given more than once"},
      {{"reach"}, "reach needs a place"},
      {{"reach", "Crash", "Site/Ship"}, "put a name that has spaces in quotes"},
      {{"beat", "--items", "Missile:lots"}, R"(--items: expected a number, found "lots")"},
      {{"beat", "--seed", "{oops"}, "--seed: line 1, column 2: broken JSON"},
      {{"beat", "--jobs", "0"}, "--jobs: expected a whole number from 1 to 256, found 0"},
      {{"beat", "--timeout", "-1"}, "--timeout: expected a number from 0"},
      {{"beat", "--format", "jsno"}, R"(did you mean "json"?)"},
      {{"check"}, "check needs a query file"},
      {{"list"}, "list needs one of rooms, nodes"}};
  for (const auto& [words, message] : cases) {
    const auto ran = run(words);
    expectRefusal(ran, {message});
    EXPECT_EQ(ran.out, "");
  }
}

TEST(MissingFile, IsNamed) {
  const ScratchFolder folder;
  const std::string absent = folder.path("absent");
  expectRefusal(run({"check", absent}), {absent, "No such file"});
  expectRefusal(run({"check", folder.path()}), {folder.path(), "Is a directory"});
  expectRefusal(run({"beat", "--data", absent}), {absent, "no such folder"});
  expectRefusal(run({"beat", "--data", folder.path()}), {folder.path(), "items.json"});
  expectRefusal(run({"beat", "--data", kDemo, "--seed", absent}), {"seed", absent});
  expectRefusal(run({"check", folder.write("asks.json", R"({"data": "absent", "queries": []})")}),
                {"asks.json", absent});
}

TEST(BrokenJson, IsPlacedByLineAndColumn) {
  expectRefusal(checkText("{\"queries\": [\n  {\"ask\" \"beat\"}]}"),
                {"asks.json: line 2, column", "broken JSON"});
  expectRefusal(checkText(""), {"asks.json: line 1, column 1", "broken JSON"});
  expectRefusal(checkText(std::string(100000, '[')), {"asks.json", "nested more than"});
  expectRefusal(withEdit(kSinkhole, R"("Sinkhole",)", R"("Sinkhole")"),
                {"sinkhole.json: line 4, column", "broken JSON"});
  expectRefusal(withFile(kSinkhole, demoFile(kSinkhole).substr(0, 200)),
                {"sinkhole.json", "broken JSON"});
}

TEST(BadQuery, IsNamedWithItsKeyAndValue) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {R"("ask": "raech")", R"(ask: unknown ask "raech"; did you mean "reach"?)"},
      {R"("to": "Sinkhole/Item")", R"("ask" is missing)"},
      {R"("ask": "reach")", R"(reach needs "to")"},
      {R"("ask": "beat", "itmes": [])", R"(unknown key "itmes"; did you mean "items"?)"},
      {R"("ask": "beat", "to": "Morph")", R"("to" does not apply to beat)"},
      {R"("ask": "beat", "items": ["Morf"])", R"("Morf"; did you mean "Morph"?)"},
      {R"("ask": "beat", "items": {"Missile": -1})", "items: Missile: expected a whole number"},
      {R"("ask": "beat", "flags": ["f_BeaconLid"])", R"(did you mean "f_BeaconLit"?)"},
      {R"("ask": "beat", "skill": "hrad")", R"("hrad"; did you mean "hard"?)"},
      {R"("ask": "beat", "skill": {"with": ["canIJB"]})", R"(did you mean "canIBJ"?)"},
      {R"("ask": "beat", "avoid": ["Sinkhole/Dorp"])", R"("Dorp"; did you mean "Drop"?)"},
      {R"("ask": "beat", "collected": ["Crash Site/Ship"])", "is not an item location"},
      {R"("ask": "beat", "resources": {"energy": 100})", "100 is more than the capacity of 99"},
      {R"("ask": "beat", "return": "maybe")", R"(return: expected true or false, found "maybe")"},
      {R"("ask": "beat", "expect": "perhaps")", R"(expect: expected "yes", "no" or a list)"},
      {R"("ask": "beat", "from": [1, 99])", "from: no room and node have the ids [1,99]"},
      {R"("ask": "reach", "to": "Sinkhole")", R"(it could be "Sinkhole/Ceiling Door")"},
      {R"("ask": "reach", "to": "Sinkhole/Itme")", R"(did you mean "Sinkhole/Item"?)"},
      {R"("ask": "reach", "to": {"at": [5, 1], "obstacles": ["Z"]})", R"(unknown obstacle "Z")"},
      {R"("ask": "unlock", "lock": "Valut Lock")", R"(did you mean "Vault Lock"?)"}};
  for (const auto& [keys, message] : cases) {
    const auto ran = checkText(R"([{"name": "mine", )" + keys + R"(}, {"ask": "beat"}])");
    expectRefusal(ran, {message, R"(asks.json: query 1 ("mine"))"});
    EXPECT_THAT(ran.out, HasSubstr("1 answered as expected")) << "the next query is lost";
  }
}

TEST(BadQuery, LeavesTheJsonOutputValid) {
  const auto ran = checkText(R"([{"ask": "oops"}, {"ask": "available"}])", "json");
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(Json::parse(ran.out)["results"].size(), 1U);
}

TEST(BadQuery, AKeyGivenTwiceIsNotSettledInSilence) {
  expectRefusal(checkText("{\"ask\": \"beat\", \"items\": [],\n \"items\": [\"Morph\"]}"),
                {"asks.json: line 2, column 2", R"("items" is given twice)"});
  expectRefusal(checkText(R"({"ask": "beat", "items": {"Missile": 1, "Missile": 2}})"),
                {R"("Missile" is given twice)"});
  EXPECT_EQ(checkText(R"({"note": "a: {", "note": "}", "ask": "beat"})").status, 0);
}

TEST(BadData, GetsAWarningWithItsFileRoomAndValue) {
  expectWarning(withEdit(kSinkhole, R"(["HiJump"])", R"(["HiJmup"])"),
                {"sinkhole.json:", R"("Sinkhole", "Jump Out")", R"("HiJmup")", R"("HiJump"?)"});
  expectWarning(withEdit(kSinkhole, R"("link": [2, 1])", R"("link": [2, 9])"),
                {"sinkhole.json:", R"("Sinkhole", "Jump Out")", "node 9"});
  expectWarning(withEdit(kSinkhole, R"("ETank")", R"("ETnak")"),
                {"sinkhole.json:", R"("Sinkhole", "Item")", R"("ETnak")"});
  expectWarning(withEdit(kSinkhole, R"(["HiJump"])", R"([{"heatFrames": true}])"),
                {"sinkhole.json:", R"("Jump Out")", "true"});
  expectWarning(withEdit("connection/doors.json", R"("nodeid": 1)", R"("nodeid": 9)"),
                {"doors.json:", R"(room "Antenna Hut" has no node 9)"});
}

TEST(BadData, AHelperOrTechThatCallsItselfIsRefused) {
  expectRefusal(withEdit("helpers.json", R"(["Varia"])", R"(["h_heatProof"])"),
                {"helpers.json:", "h_heatProof", "itself"});
  expectRefusal(withEdit("helpers.json", R"(["Morph", {"ammo")", R"(["h_bombThings", {"ammo")"),
                {"helpers.json:", "h_usePowerBomb", "h_bombThings"});
  expectRefusal(withEdit("helpers.json", R"(["Varia"])", R"([{"heatFrames": 1}])"),
                {R"("h_heatProof" calls itself, through a requirement that implies it)"});
  expectRefusal(withEdit("tech.json", R"(["canWallJump"])", R"(["canPreciseWallJump"])"),
                {"tech.json:", "canPreciseWallJump"});
}

TEST(ControlCharacters, NeverReachTheTerminal) {
  const std::string name = R"("a\u001b[2Jb\nok")";
  const std::string query = R"({"ask": "beat", "name": )" + name;
  for (const auto& ran : {checkText(query + "}"), checkText(query + R"(, "from": )" + name + "}"),
                          withEdit(kSinkhole, R"("Drop")", name)}) {
    EXPECT_THAT(ran.out + ran.errors, HasSubstr(R"(a\x1b[2Jb\x0aok)"));
    EXPECT_THAT(ran.out + ran.errors, Not(HasSubstr("\x1b")));
  }
  EXPECT_EQ(Json::parse(checkText(query + "}", "json").out)["results"][0]["name"], "a\x1b[2Jb\nok");
}

TEST(ControlCharacters, BytesThatAreNotUtf8StillGiveValidJson) {
  const auto ran = run({"beat", "--data", kDemo, "--name", "caf\xE9", "--format", "json"});
  EXPECT_EQ(Json::parse(ran.out)["results"][0]["verdict"], "yes");
}

/// The text as Windows tools save it.
std::vector<std::string> savedOnWindows(const std::u16string& text, const std::string& utf8) {
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit & 0xFFU);
    const auto high = static_cast<char>(unit >> 8U);
    little += {low, high};
    big += {high, low};
  }
  return {"\xEF\xBB\xBF" + utf8, boost::replace_all_copy(utf8, "\n", "\r\n"), little, big,
          little.substr(2)};
}

TEST(UntidyInput, AQueryFileMayBeInAnyUnicodeEncoding) {
  const std::string utf8 = "{\"ask\": \"beat\",\n\"name\": \"\u00e9\u20ac\U0001F680\"}";
  for (const std::string& bytes :
       savedOnWindows(u"{\"ask\": \"beat\",\n\"name\": \"\u00e9\u20ac\U0001F680\"}", utf8)) {
    EXPECT_EQ(checkText(bytes, "json").out, checkText(utf8, "json").out);
    EXPECT_THAT(checkText(bytes).out, HasSubstr("\u00e9\u20ac\U0001F680"));
  }
}

TEST(UntidyInput, ARoomMayBeInAnyUnicodeEncoding) {
  const std::string room = demoFile(kSinkhole);
  const std::string expected = withFile(kSinkhole, room, "json").out;
  EXPECT_THAT(expected, HasSubstr(R"("yes")"));
  for (const std::string& bytes : savedOnWindows({room.begin(), room.end()}, room)) {
    EXPECT_EQ(withFile(kSinkhole, bytes, "json").out, expected);
  }
}

TEST(UntidyInput, ANameMayBePastedWithCurlyQuotesAndNoBreakSpaces) {
  const auto ran =
      run({"reach", "Warden\u2019s\u00a0Hall/Warden", "--items", "Hi\u2013Jump", "--data", kDemo});
  EXPECT_THAT(ran.out, HasSubstr("reach Warden's Hall/Warden")) << ran.errors;
}

TEST(UntidyInput, AQueryMayHaveCommentsTrailingCommasNotesAndLooseNames) {
  const auto ran = checkText(R"({ // The trap.
      "note": "anywhere", "Queries": [
        {"Ask": "Reach", "to": "sinkhole / item", /* and back */ "return": true, "seed": null,
         "items": {"hi-jump": 1, "note": "boots",}, "name": "a // b,]", "expect": "Yes",},
      ]})");
  EXPECT_EQ(ran.status, 0) << ran.errors;
  EXPECT_THAT(ran.out, HasSubstr("yes     a // b,]"));
}

}  // namespace
}  // namespace smtroid::testing
