// Slips on the command line cost the user no file, and are never read as something else.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "region/io/data_folder.h"
#include "region/io/text_file.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

Run onTheDemo(Words words) {
  words.insert(words.end(), {"--data", std::string(kDemoData)});
  return run(words);
}

void expectRefused(const Run& ran, const std::string& cause) {
  EXPECT_EQ(ran.status, 2) << cause;
  EXPECT_THAT(ran.errors, ::testing::HasSubstr(cause));
}

TEST(Outputs, NeverTakeThePlaceOfAnInput) {
  const ScratchFolder folder;
  const std::string query = R"({"ask": "reach", "to": "Morph", "skill": "skill.json"})";
  const std::string skill = R"({"base": "hard"})";
  const std::string queryFile = folder.write("mine.json", query);
  const std::string skillFile = folder.write("skill.json", skill);
  std::filesystem::create_symlink(queryFile, folder.path("link.html"));
  for (const char* flag : {"--html", "--proof"}) {
    for (const std::string& output : {queryFile, skillFile, folder.path("link.html")}) {
      expectRefused(onTheDemo({"check", queryFile, flag, output}), "is an input");
    }
    expectRefused(onTheDemo({"reach", "Morph", "--skill", skillFile, flag, skillFile}),
                  "is an input");
  }
  EXPECT_EQ(readFile(queryFile), query);
  EXPECT_EQ(readFile(skillFile), skill);
}

TEST(Outputs, NeedNamesOfTheirOwn) {
  const ScratchFolder folder;
  expectRefused(onTheDemo({"reach", "Morph", "--proof", ""}), "--proof: the file's name is empty");
  expectRefused(onTheDemo({"reach", "Morph", "--html", ""}), "--html: the file's name is empty");
  expectRefused(
      onTheDemo({"reach", "Morph", "--html", folder.path("a"), "--proof", folder.path("a")}),
      "also the file of --proof");
}

TEST(ItemLists, WithoutCommasAreReadAsListsOrRefused) {
  const auto with = [](const std::string& items) {
    return onTheDemo({"reach", "Varia", "--items", items});
  };
  EXPECT_EQ(with("Morph; Bombs").out, with("Morph,Bombs").out);
  expectRefused(with("Morph Bombs"), "could be one item or two");
  expectRefused(with("Morph Ball Bombs"), "could be one item or two");
  expectRefused(with("Morph HiJump"), "unknown item");
  EXPECT_EQ(with("Hi-Jump Boots").out, with("HiJump").out);
}

TEST(Names, CannotTurnTheDirectionOfWriting) {
  const ScratchFolder folder;
  const std::string file =
      folder.write("asks.json", R"({"name": "left\u202eright", "ask": "reach", "to": "Morph"})");
  const std::string raw = Json::parse(R"("\u202e")");
  for (const char* format : {"text", "json", "markdown"}) {
    const auto ran = onTheDemo(
        {"check", file, "--format", format, "--verbose", "--html", folder.path("page.html")});
    EXPECT_THAT(ran.out, ::testing::HasSubstr("u202eright")) << format;
    EXPECT_THAT(ran.out + readFile(folder.path("page.html")),
                ::testing::Not(::testing::HasSubstr(raw)));
  }
  expectRefused(onTheDemo({"reach", "No" + raw + "where"}), R"(No\u202ewhere)");
}

TEST(Limits, OfAChainOfHelpersAndOfStartingItemsAreAsDocumented) {
  const auto withChainOf = [](int length) {
    Json helpers = Json::parse(readFile(sourcePath("demo/world/helpers.json")));
    for (int link = 1; link <= length; ++link) {
      const std::string next = link == length ? "Morph" : fmt::format("h_{}", link + 1);
      helpers["helperCategories"][0]["helpers"].push_back(
          {{"name", fmt::format("h_{}", link)}, {"requires", Json::array({next})}});
    }
    const ScratchFolder folder;
    folder.write("helpers.json", helpers.dump());
    return run({"reach", "Morph", "--data", std::string(kDemoData), "--data", folder.path()});
  };
  EXPECT_EQ(withChainOf(400).status, 0);
  expectRefused(withChainOf(401), "more than 400 deep");

  const auto startingWith = [](std::size_t count) {
    return onTheDemo(
        {"reach", "Morph", "--rules", Json{{"startingItems", Words(count, "Missile")}}.dump()});
  };
  EXPECT_EQ(startingWith(250).status, 0);
  expectRefused(startingWith(251), "more than 250");
}

TEST(Memory, ThatRunsOutIsNeverASignal) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "needs a build whose address space can be limited";
#endif
  const ScratchFolder folder;
  int refused = 0;
  for (int megabytes = 40; megabytes <= 100; megabytes += 4) {
    const auto ran =
        shell(folder.path(),
              fmt::format("ulimit -v {}; smtroid reach Sinkhole/Item --return", megabytes * 1024));
    constexpr int kCouldNotBeLoaded = 127;
    EXPECT_THAT(ran.status, ::testing::AnyOf(0, 2, kCouldNotBeLoaded))
        << megabytes << ": " << ran.errors;
    if (ran.status == 2) ++refused;
  }
  EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace smtroid::testing
