// Holds the sources to the layout of docs/internals/architecture.md.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <regex>
#include <set>

#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

namespace fs = std::filesystem;

/// From the bottom up.
constexpr std::array<std::string_view, 6> kFolders = {"region",  "solver", "encode",
                                                      "queries", "src",    "tests"};

struct Line {
  std::string file;
  std::string text;
};

/// Every line of the product's code that is not a comment.
std::vector<Line> codeLines() {
  std::vector<Line> lines;
  for (const std::string_view folder : kFolders) {
    if (folder == "tests") continue;
    for (const auto& entry : fs::recursive_directory_iterator(sourcePath(std::string(folder)))) {
      if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") continue;
      const std::string file = entry.path().lexically_relative(sourcePath("")).generic_string();
      std::ifstream stream(entry.path());
      for (std::string text; std::getline(stream >> std::ws, text);) {
        if (!text.starts_with("//")) lines.push_back({file, text});
      }
    }
  }
  return lines;
}

/// The same lines, with only the name of the header, for those that include one.
std::vector<Line> includes() {
  constexpr std::string_view kDirective = "#include ";
  std::vector<Line> found;
  for (const auto& [file, text] : codeLines()) {
    if (!text.starts_with(kDirective)) continue;
    const std::size_t start = kDirective.size() + 1;
    found.push_back({file, text.substr(start, text.find_first_of("\">", start) - start)});
  }
  return found;
}

/// The number of folders for a path in none of them.
std::size_t heightOf(std::string_view path) {
  return static_cast<std::size_t>(std::ranges::find(kFolders, path.substr(0, path.find('/'))) -
                                  kFolders.begin());
}

bool isInAGamesFolder(const std::string& path) {
  return path.find("/metroid/") != std::string::npos || path.find("/ocarina/") != std::string::npos;
}

TEST(Layering, AFolderIncludesOnlyThoseBelowIt) {
  int ownHeaders = 0;
  for (const auto& [file, header] : includes()) {
    EXPECT_EQ(header.find(".."), std::string::npos) << file << " includes " << header;
    if (heightOf(header) == kFolders.size()) continue;
    ++ownHeaders;
    EXPECT_LE(heightOf(header), heightOf(file)) << file << " includes " << header;
  }
  EXPECT_GT(ownHeaders, 100);
}

/// Every header of ours that the file includes, directly or not.
std::set<std::string> reachedFrom(const std::string& file) {
  static const auto direct = [] {
    std::map<std::string, std::vector<std::string>> headers;
    for (const auto& [from, header] : includes()) headers[from].push_back(header);
    return headers;
  }();
  std::set<std::string> reached;
  for (std::vector<std::string> open = {file}; !open.empty();) {
    const auto entry = direct.find(open.back());
    open.pop_back();
    if (entry == direct.end()) continue;
    for (const std::string& header : entry->second) {
      if (reached.insert(header).second) open.push_back(header);
    }
  }
  return reached;
}

bool isSearch(const std::string& path) {
  if (path.starts_with("queries/")) return path.find("/search/") != std::string::npos;
  return path.starts_with("solver/") && !path.starts_with("solver/smt/") &&
         path != "solver/formulas.h";
}

/// These hand what the search offers to the trusted code, and so see both.
bool joinsBoth(const std::string& path) {
  return path.starts_with("queries/checker.") || path.starts_with("queries/verification.") ||
         path.starts_with("queries/review/review.") ||
         path.starts_with("queries/review/tier_changes.");
}

bool isTrusted(const std::string& path) {
  return !path.starts_with("src/") && !isSearch(path) && !joinsBoth(path);
}

TEST(Layering, NothingTrustedIncludesTheSearch) {
  std::set<std::string> trusted;
  for (const auto& [file, header] : includes()) {
    if (isTrusted(file)) trusted.insert(file);
  }
  for (const std::string& file : trusted) {
    for (const std::string& header : reachedFrom(file))
      EXPECT_FALSE(isSearch(header)) << file << " includes " << header;
  }
  EXPECT_GT(trusted.size(), 100U);
}

TEST(Layering, QueriesSeeTheSolverThroughTwoHeaders) {
  std::set<std::string> seen;
  for (const auto& [file, header] : includes()) {
    if (file.starts_with("queries/") && header.starts_with("solver/")) seen.insert(header);
  }
  EXPECT_EQ(seen, (std::set<std::string>{"solver/formulas.h", "solver/proposals.h"}));
  for (const std::string& header : reachedFrom("solver/proposals.h"))
    EXPECT_FALSE(header.starts_with("solver/search/")) << header << " shows through";
}

TEST(Layering, OnlyTheSolverIncludesZ3) {
  int users = 0;
  for (const auto& [file, header] : includes()) {
    if (!header.starts_with("z3")) continue;
    ++users;
    EXPECT_TRUE(file.starts_with("solver/")) << file << " includes " << header;
  }
  EXPECT_GT(users, 0);
}

TEST(Layering, OnlyTheCursorIncludesSimdjson) {
  std::vector<std::string> users;
  for (const auto& [file, header] : includes()) {
    if (header.starts_with("simdjson")) users.push_back(file);
  }
  EXPECT_EQ(users, std::vector<std::string>{"region/io/json_cursor.cpp"});
}

TEST(Layering, OnlyTheLoaderIncludesAGame) {
  for (const auto& [file, header] : includes()) {
    if (isInAGamesFolder(file) || file == "region/game.cpp" || file == "queries/review/review.cpp")
      continue;
    EXPECT_FALSE(isInAGamesFolder(header)) << file << " includes " << header;
  }
}

TEST(Layering, NothingOutsideAGamesFolderNamesItsContent) {
  const std::regex name(
      R"("[^"]*\b(Morph|Bombs|Varia|Gravity|HiJump|SpeedBooster|SpaceJump|Missile|Super|PowerBomb|)"
      R"(ETank|ReserveTank|Ridley|Kraid|Phantoon|Draygon|Mother Brain|Landing Site|Ceres|)"
      R"(Hookshot|Triforce|Ganon|Ocarina|Kokiri|Medallion|child|adult|)"
      R"([hfn]_[A-Za-z]{4,}|can[A-Z][A-Za-z]+)\b[^"]*")");
  int inGames = 0;
  for (const auto& [file, text] : codeLines()) {
    if (text.find('"') == std::string::npos || !std::regex_search(text, name)) continue;
    ++inGames;
    EXPECT_TRUE(isInAGamesFolder(file)) << file << ": " << text;
  }
  EXPECT_GT(inGames, 10);
}

}  // namespace
}  // namespace smtroid::testing
