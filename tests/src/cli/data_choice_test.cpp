// Which data a command reads: the flag, the query file, the environment, the current folder or the
// demo world; overlays; and git revisions.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "region/io/text_file.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class DataChoice : public ::testing::Test {
 protected:
  /// A copy of the demo world, whose start is the first node of that room.
  void addWorld(const std::string& name, const std::string& startingRoom) {
    std::filesystem::copy(sourcePath("demo/world"), folder_.path(name),
                          std::filesystem::copy_options::recursive);
    addEdited(name, "items.json", "Crash Site", startingRoom);
  }

  /// Writes a file of the demo world into the folder `name`, with one text replaced.
  void addEdited(const std::string& name, const std::string& file, const std::string& from,
                 const std::string& to) {
    const std::string text = readFile(sourcePath("demo/world/" + file));
    folder_.write(name + "/" + file, boost::replace_all_copy(text, from, to));
  }

  std::string outputOf(const std::string& commandLine) {
    const auto ran = shell(folder_.path(), commandLine);
    EXPECT_EQ(ran.status, 0) << commandLine << '\n' << ran.errors;
    return ran.out;
  }

  ScratchFolder folder_;
};

auto uses(const std::string& data, const std::string& start) {
  return AllOf(ContainsRegex("data +" + data + "\n"), ContainsRegex("start +" + start));
}

TEST_F(DataChoice, GoesFromTheFlagToTheFileTheEnvironmentTheFolderAndTheDemo) {
  addWorld("flag", "Antenna Hut");
  addWorld("file", "Old Shaft");
  addWorld("variable", "Supply Closet");
  addWorld("here", "Boot Locker");
  folder_.write("asks/named.json", R"({"data": "../file", "queries": [{"ask": "available"}]})");
  folder_.write("asks/bare.json", R"({"ask": "available"})");
  const std::string check = "cd here && SMTROID_DATA=../variable smtroid check --verbose ../asks/";
  EXPECT_THAT(outputOf(check + "named.json --data ../flag"), uses("../flag", "Antenna Hut"));
  EXPECT_THAT(outputOf(check + "named.json"), uses("../file", "Old Shaft"));
  EXPECT_THAT(outputOf(check + "bare.json"), uses("../variable", "Supply Closet"));
  EXPECT_THAT(outputOf("cd here && smtroid available"), uses(".", "Boot Locker"));
  EXPECT_THAT(outputOf("smtroid available"), uses("the built-in demo world", "Crash Site"));
}

TEST_F(DataChoice, EachFileOfOneCheckHasItsOwnData) {
  addWorld("one", "Antenna Hut");
  folder_.write("a.json", R"({"data": ["one"], "queries": [{"ask": "available"}]})");
  folder_.write("b.json", R"({"queries": [{"ask": "available"}]})");
  EXPECT_THAT(outputOf("smtroid check a.json b.json --verbose"),
              ContainsRegex("a.json, on one.*start +Antenna Hut.*b.json, on the built-in demo.*"
                            "start +Crash Site"));
}

TEST_F(DataChoice, APathInAQueryFileIsRelativeToWhereTheFileReallyIs) {
  addWorld("world", "Antenna Hut");
  folder_.write("asks/seed.json", R"({"placement": {"Antenna Hut/Item": "Nothing"}})");
  folder_.write("asks/queries.json", R"({"data": ["../world"],
      "queries": [{"ask": "beat", "seed": "seed.json", "expect": "no"}]})");
  outputOf("mkdir elsewhere && ln -s ../asks elsewhere/link");
  for (const std::string path : {"asks", "elsewhere/link"}) {
    EXPECT_THAT(outputOf("smtroid check " + path + "/queries.json"), HasSubstr("1 answered"));
  }
}

TEST_F(DataChoice, AnOverlayReplacesARoomAndATopLevelFileAndAddsConnections) {
  addWorld("base", "Crash Site");
  addEdited("room", "region/caverns/sinkhole.json", R"(["HiJump"])", "[]");
  addEdited("top", "items.json", R"("startingItems": [)", R"("startingItems": ["HiJump", )");
  folder_.write("door/connection/more.json", R"({"connections": [{"direction": "Forward",
      "nodes": [{"roomid": 7, "nodeid": 3}, {"roomid": 1, "nodeid": 2}]}]})");
  addEdited("door", "region/caverns/sinkhole.json", "\n  ],\n  \"strats\": [",
            R"(, {"id": 3, "name": "Drain", "nodeType": "exit"}],
               "strats": [{"link": [2, 3], "name": "Swim", "requires": []},)");
  const std::string ask = "smtroid reach Sinkhole/Item --return --data base";
  EXPECT_THAT(outputOf(ask), StartsWith("no"));
  for (const std::string overlay : {"room", "top", "door"}) {
    EXPECT_THAT(outputOf(ask + " --data " + overlay),
                AllOf(StartsWith("yes"), HasSubstr("base, overlaid with " + overlay)));
  }
  EXPECT_THAT(outputOf(ask + " --data room --data base"), StartsWith("no"));
  EXPECT_THAT(outputOf("SMTROID_DATA=base:room smtroid reach Sinkhole/Item --return"),
              StartsWith("yes"));
}

TEST_F(DataChoice, AFolderWithNothingToReadIsRefused) {
  addWorld("base", "Crash Site");
  addEdited("flat", "region/caverns/sinkhole.json", R"(["HiJump"])", "[]");
  folder_.write("logic/LogicHelpers.json", "{}");
  folder_.write("logic/World/Overworld.json", R"([{"region_name": "Root"}])");
  const std::map<std::string, std::string> causes = {
      {"beat --data base --data flat/region", "flat/region: none of its files would be read"},
      {"audit --data base --data flat/region", "flat/region: none of its files would be read"},
      {"diff base flat/region", "flat/region: none of its files would be read"},
      {"beat --data base --data logic", "logic: none of its files would be read"},
      {"beat --data logic --data flat", "flat: none of its files would be read"},
      {"audit --data base --data logic", "logic: audit reads one game's logic"},
      {"diff base logic", "logic: it is another game's logic than base"}};
  for (const auto& [arguments, cause] : causes) {
    const auto ran = shell(folder_.path(), "smtroid " + arguments);
    EXPECT_EQ(ran.status, 2) << arguments;
    EXPECT_THAT(ran.errors, HasSubstr(cause));
  }
}

TEST_F(DataChoice, ARevisionIsReadFromGitAndTheWorkTreeIsLeftAlone) {
  const std::string commit =
      "git add -A && git -c user.name=test -c user.email=test@example.com "
      "-c commit.gpgsign=false commit -qm change";
  addWorld("data", "Antenna Hut");
  outputOf("git init -q . && " + commit);
  addEdited("data", "items.json", "Crash Site", "Old Shaft");
  outputOf(commit);
  addEdited("data", "items.json", "Crash Site", "Boot Locker");
  EXPECT_THAT(outputOf("smtroid available --data data@HEAD~1"), uses("data@HEAD~1", "Antenna Hut"));
  EXPECT_THAT(outputOf("smtroid available --data data@HEAD"), uses("data@HEAD", "Old Shaft"));
  EXPECT_THAT(outputOf("smtroid available --data data"), uses("data", "Boot Locker"));

  for (const std::string revision : {"no-such-tag", "--help", "", "HEAD; true", "$(echo HEAD)"}) {
    const auto ran = shell(folder_.path(), "smtroid available --data 'data@" + revision + "'");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr("data@" + revision + ": "));
  }
}

TEST_F(DataChoice, AFolderMayHaveAnAtSignInItsName) {
  addWorld("logic@home", "Old Shaft");
  EXPECT_THAT(outputOf("smtroid available --data logic@home"), uses("logic@home", "Old Shaft"));
}

}  // namespace
}  // namespace smtroid::testing
