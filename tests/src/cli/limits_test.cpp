// Past each limit of docs/reference/limits.md the program exits 2, with little memory and time to
// do it in.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "region/io/text_file.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

// A sanitizer reserves more address space than any cap allows, and takes many times as long.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool kCanCapMemory = false;
constexpr int kMostSeconds = 1200;
#else
constexpr bool kCanCapMemory = true;
constexpr int kMostSeconds = 60;
#endif

/// In `pattern`, # stands for the number of each copy, from 1, and @ for the one before.
std::string repeated(int count, const std::string& pattern, const std::string& between = "") {
  std::string text;
  for (int number = 1; number <= count; ++number) {
    std::string copy = boost::replace_all_copy(pattern, "#", std::to_string(number));
    boost::replace_all(copy, "@", std::to_string(number - 1));
    text += (number > 1 ? between : "") + copy;
  }
  return text;
}

class PastALimit : public ::testing::Test {
 protected:
  void expectRefusal(const std::string& arguments, const std::string& cause,
                     int kilobytes = 700'000) const {
    const std::string cap = kCanCapMemory ? fmt::format("ulimit -v {}; ", kilobytes) : "";
    const auto ran = shell(folder_.path(), fmt::format("{}timeout {} smtroid {} --jobs 1", cap,
                                                       kMostSeconds, arguments));
    EXPECT_EQ(ran.status, 2) << cause;
    EXPECT_THAT(ran.errors, HasSubstr(cause));
  }

  void expectQueryRefused(const std::string& text, const std::string& cause) const {
    folder_.write("asks.json", text);
    expectRefusal("check asks.json", cause);
  }

  /// With one file of the demo world changed.
  void expectEditRefused(const std::string& file, const std::string& from, const std::string& to,
                         const std::string& cause) const {
    const ScratchFolder overlay;
    overlay.write(file,
                  boost::replace_first_copy(readFile(sourcePath("demo/world/" + file)), from, to));
    expectRefusal(fmt::format("beat --data builtin:demo --data '{}'", overlay.path()), cause);
  }

  void expectStratRefused(const std::string& needs, const std::string& cause) const {
    expectEditRefused("region/caverns/sinkhole.json", R"(["HiJump"])", "[" + needs + "]", cause);
  }

  void expectRuleRefused(const std::string& rule, const std::string& cause,
                         const std::string& helpers = "") const {
    folder_.write("logic/LogicHelpers.json", "{" + helpers + "}");
    folder_.write("logic/World/Overworld.json",
                  R"([{"region_name": "Goal"}, {"region_name": "Root", "exits": {"Goal": ")" +
                      rule + R"("}}])");
    expectRefusal("reach Goal --data logic", cause);
  }

  ScratchFolder folder_;
};

TEST_F(PastALimit, OnTheSizeOfAFile) {
  std::filesystem::resize_file(folder_.write("big/region/big.json", ""), kMaxFileBytes + 1);
  for (const std::string arguments :
       {"check big/region/big.json", "verify big/region/big.json",
        "beat --seed big/region/big.json", "audit --baseline big/region/big.json",
        "beat --data builtin:demo --data big"}) {
    expectRefusal(arguments, "big.json: cannot be read: it is larger than 256 MiB");
  }
  expectRefusal("check /dev/zero", "larger than 256 MiB", 1'000'000);
}

TEST_F(PastALimit, OnTheEntriesOfAFolder) {
  for (int link = 0; link < 10; ++link)
    std::filesystem::create_directory_symlink(".", folder_.path(std::to_string(link)));
  expectRefusal("beat --data .", "more than 100000 files and folders");
}

TEST_F(PastALimit, OnJson) {
  expectQueryRefused(std::string(1'000'000, '['), "nested more than 200 deep");
  expectQueryRefused("// A lone CR ends it.\r" + std::string(1000, '['),
                     "nested more than 200 deep");
  expectStratRefused(std::string(100'000, '[') + std::string(100'000, ']'),
                     "nested more than 200 deep");
  expectQueryRefused("{" + repeated(20'001, R"("#": 0)", ",") + "}", "more than 20000 keys");
  std::string zeros(20U << 20U, '0');
  for (std::size_t at = 1; at < zeros.size(); at += 2) zeros[at] = ',';
  expectQueryRefused("[" + zeros + "]", "more than 10000000 values");
}

TEST_F(PastALimit, OnTheCountsOfAQuery) {
  expectRefusal("beat --items Missile:1001", "from 0 to 1000");
  expectRefusal("beat --items Missile:4294967297", "from 0 to 1000");
  expectQueryRefused(R"({"ask": "beat", "items": [)" + repeated(1001, R"("ETank",)") + "]}",
                     "listed more than 1000 times");
  expectRefusal("beat --capacity energy:30001", "to 30000");
  expectRefusal("beat --timeout 1e300", "--timeout: expected a number");
  expectRefusal("prove 'Missile >= 1000001'", "a number from 0 to 1000000");
  expectRefusal("prove '" + std::string(10'000, '(') + "'", "nested more than 100 deep");
}

TEST_F(PastALimit, OnARoom) {
  expectStratRefused(R"({"heatFrames": 1000001})", "beyond the limit of 1000000");
  expectEditRefused(
      "region/caverns/sinkhole.json", R"("strats")",
      R"("obstacles": [)" + repeated(13, R"({"id": "#", "name": "#"})", ",") + R"(], "strats")",
      "at most 12 obstacles");
  expectEditRefused(
      "region/caverns/sinkhole.json", R"("nodes": [)",
      R"("nodes": [)" + repeated(1001, R"({"id": 9#, "name": "#", "nodeType": "junction"},)"),
      "at most 1000 nodes");
}

TEST_F(PastALimit, OnHelpers) {
  const auto expectHelpersRefused = [&](int count, const std::string& needs,
                                        const std::string& cause) {
    const std::string first = R"({"name": "h_heatProof", "requires": ["Varia"]})";
    expectEditRefused("helpers.json", first,
                      repeated(count, R"({"name": "h_#", "requires": )" + needs + "},") +
                          R"({"name": "h_0", "requires": ["Varia"]},)" +
                          boost::replace_first_copy(first, "Varia", fmt::format("h_{}", count)),
                      cause);
  };
  expectHelpersRefused(20'000, R"(["h_@"])", "more than 400 deep");
  expectHelpersRefused(100, R"(["h_@", {"or": ["Morph", "h_@"]}])", "more than 1000000 parts");
}

TEST_F(PastALimit, OnARuleOfOcarina) {
  expectRuleRefused(std::string(100'000, '('), "nested more than 60 deep");
  expectRuleRefused("(Bow, 4294967297)", "a number up to 1000");
  expectRuleRefused("has_hearts(51)", "more than 50 hearts");
  expectRuleRefused("h", "more than 400 deep", R"("h": "h")");
  expectRuleRefused("h40(Bow)", "more than 3000000 parts",
                    R"j("h0(x)": "x", )j" +
                        repeated(40, R"j("h#(x)": "h@(x or Bow) or h@(x or Slingshot)")j", ","));
}

TEST_F(PastALimit, OfMemoryTheFileIsNotBlamed) {
  if (!kCanCapMemory) GTEST_SKIP() << "memory cannot be capped under a sanitizer";
  folder_.write("big/region/big.json", "[" + std::string(30U << 20U, ' ') + "]");
  expectRefusal("beat --data builtin:demo --data big", "out of memory", 250'000);
}

}  // namespace
}  // namespace smtroid::testing
