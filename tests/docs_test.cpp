// Follows the docs as a reader would: runs the commands that they show, and follows their links.
// docs/internals/development.md says which commands are run, and how to write their output.
#include <fmt/format.h>
#include <fnmatch.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <regex>
#include <span>
#include <sstream>

#include "region/io/text_file.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing::docs {
namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

Lines linesOf(const std::string& text) {
  Lines lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

/// The first group of each match.
Lines matchesIn(const std::string& text, const std::regex& pattern) {
  return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), {}};
}

struct Command {
  std::string text;
  /// What the page shows of the output.
  Lines output{};
  int status = 0;
};

struct Page {
  /// From the checkout's root.
  std::string path;
  /// All that is outside the blocks of code.
  std::string prose{};
  Lines headings{};
  std::vector<Command> commands{};
};

void readConsoleLine(const std::string& line, std::vector<Command>& commands) {
  if (line.starts_with("$ ")) {
    commands.push_back({.text = line.substr(2)});
  } else if (commands.empty()) {
    ADD_FAILURE() << "no command comes before the output " << line;
  } else if (commands.back().text.ends_with('\\')) {
    commands.back().text += "\n" + line;
  } else if (commands.back().text == "echo $?" && commands.size() > 1) {
    commands.pop_back();
    commands.back().status = std::stoi(line);
  } else {
    commands.back().output.push_back(line);
  }
}

void readShellLine(const std::string& line, std::vector<Command>& commands) {
  if (!commands.empty() && commands.back().text.ends_with('\\')) {
    commands.back().text += "\n" + line;
  } else if (!line.empty()) {
    commands.push_back({.text = line, .output = {"..."}});
  }
}

Page readPage(const std::string& path) {
  Page page{.path = path};
  // Elsewhere an `sh` block shows a form, with files that only the reader has.
  const bool isToBeFollowed = path == "README.md" || path.starts_with("docs/guide/");
  std::string fence;
  for (const std::string& line : linesOf(readFile(sourcePath(path)))) {
    if (line.starts_with("```")) {
      fence = fence.empty() ? line : "";
    } else if (fence == "```console") {
      readConsoleLine(line, page.commands);
    } else if (fence == "```sh" && isToBeFollowed) {
      readShellLine(line, page.commands);
    } else if (fence.empty()) {
      page.prose += line + "\n";
      if (line.starts_with('#')) page.headings.push_back(line.substr(line.find(' ') + 1));
    }
  }
  return page;
}

std::vector<Page> allPages() {
  std::vector<Page> pages = {readPage("README.md"), readPage("CREDITS.md")};
  for (const auto& entry : fs::recursive_directory_iterator(sourcePath("docs"))) {
    if (entry.path().extension() != ".md") continue;
    pages.push_back(readPage(entry.path().lexically_relative(sourcePath("")).string()));
  }
  return pages;
}

/// "..." stands for any text in a line, or by itself for any number of lines.
bool fits(std::span<const std::string> shown, std::span<const std::string> printed) {
  if (shown.empty()) return printed.empty();
  if (shown.front() == "...") {
    for (std::size_t skipped = 0; skipped <= printed.size(); ++skipped) {
      if (fits(shown.subspan(1), printed.subspan(skipped))) return true;
    }
    return false;
  }
  static const std::regex special(R"([*?[\\])");
  const std::string pattern =
      boost::replace_all_copy(std::regex_replace(shown.front(), special, R"(\$&)"), "...", "*");
  return !printed.empty() && fnmatch(pattern.c_str(), printed.front().c_str(), 0) == 0 &&
         fits(shown.subspan(1), printed.subspan(1));
}

enum class Needs { DemoWorld, RealData };

/// Follows a page in a copy of the checkout, and returns how many commands it ran.
int follow(const Page& page, Needs wanted) {
  static const std::regex setUp("^(git |scripts/|export PATH=)");
  static const std::regex realData(R"(\.\./(sm-json-data|OoT-Randomizer))");
  const ScratchFolder home;
  fs::create_directory(home.path("smtroid"));
  for (const std::string folder : {"demo", "examples"}) {
    fs::copy(sourcePath(folder), home.path("smtroid/" + folder), fs::copy_options::recursive);
  }
  if (wanted == Needs::RealData) {
    fs::create_directory_symlink(gameDataPath(), home.path("sm-json-data"));
    fs::create_directory_symlink(gameDataPath("oot-8.2"), home.path("OoT-Randomizer"));
  }

  int count = 0;
  Needs needs = Needs::DemoWorld;
  std::string exports;
  for (const Command& command : page.commands) {
    if (std::regex_search(command.text, setUp)) continue;
    const bool namesData = std::regex_search(command.text, realData);
    if (command.text.starts_with("export ")) {
      exports += command.text + "\n";
      if (namesData) needs = Needs::RealData;
    } else if ((namesData ? Needs::RealData : needs) == wanted) {
      SCOPED_TRACE(page.path + ": " + command.text);
      const Run ran = shell(home.path("smtroid"), exports + command.text + "\n");
      EXPECT_EQ(ran.status, command.status) << ran.errors;
      // Standard error also has signs of progress, which depend on the clock.
      const std::string& printed = command.status == 2 ? ran.errors : ran.out;
      EXPECT_TRUE(fits(command.output, linesOf(printed))) << fmt::format(
          "The page shows:\n{}\n\nIt prints:\n{}", fmt::join(command.output, "\n"), printed);
      ++count;
    }
  }
  return count;
}

int followAllPages(Needs wanted) {
  int count = 0;
  for (const Page& page : allPages()) {
    if (!page.commands.empty()) count += follow(page, wanted);
  }
  return count;
}

/// As GitHub makes it from a heading.
std::string anchorOf(const std::string& heading) {
  static const std::regex dropped("[^a-z0-9_ -]");
  return boost::replace_all_copy(std::regex_replace(boost::to_lower_copy(heading), dropped, ""),
                                 " ", "-");
}

TEST(Docs, OutputIsHeldToWhatThePageShows) {
  const Lines printed = {"yes: [a]", "", "route", "end"};
  EXPECT_TRUE(fits(printed, printed));
  EXPECT_TRUE(fits(Lines{"yes: ...", "...", "route", "...", "end", "..."}, printed));
  EXPECT_FALSE(fits(Lines{"no: ...", "..."}, printed));
  EXPECT_FALSE(fits(Lines{"yes: a", "..."}, printed));
  EXPECT_FALSE(fits(Lines{"yes: [a]"}, printed));
  EXPECT_FALSE(fits(Lines{"...", "end", "...", "route"}, printed));
}

TEST(Docs, TheCommandsOnTheDemoWorldDoWhatThePagesShow) {
  EXPECT_GT(followAllPages(Needs::DemoWorld), 20);
}

TEST(Docs, TheCommandsOnTheRealDataDoWhatThePagesShow) {
  REQUIRE_GAME_DATA();
  REQUIRE_GAME_DATA("oot-8.2");
  EXPECT_GT(followAllPages(Needs::RealData), 5);
}

TEST(Docs, EveryLinkLeadsSomewhere) {
  const std::regex link(R"(\]\(([^):]+)\))");
  int count = 0;
  for (const Page& page : allPages()) {
    for (const std::string& target : matchesIn(page.prose, link)) {
      SCOPED_TRACE(page.path + " links to " + target);
      ++count;
      const std::size_t hash = target.find('#');
      const std::string file =
          hash == 0 ? page.path
                    : (fs::path(page.path).parent_path() / target.substr(0, hash)).string();
      const bool exists = fs::exists(sourcePath(file));
      EXPECT_TRUE(exists);
      if (!exists || hash == std::string::npos) continue;
      EXPECT_THAT(readPage(file).headings,
                  ::testing::Contains(::testing::ResultOf(anchorOf, target.substr(hash + 1))));
    }
  }
  EXPECT_GT(count, 100);
}

TEST(Docs, EverySourcePathExists) {
  // Our own pages are linked to, so a Markdown file named like this is one of the data's manuals.
  const std::regex path(
      R"(`((?:\.ci|cmake|demo|docs|encode|examples|include|queries|region|scripts|solver|src|tests))"
      R"(/(?![\w/-]*\.md`)[\w./-]*)`)");
  int count = 0;
  for (const Page& page : allPages()) {
    for (const std::string& named : matchesIn(page.prose, path)) {
      ++count;
      EXPECT_TRUE(fs::exists(sourcePath(named))) << page.path << " names " << named;
    }
  }
  EXPECT_GT(count, 50);
}

TEST(Docs, TheReadmeLinksToEveryPage) {
  const std::string readme = readPage("README.md").prose;
  for (const Page& page : allPages()) {
    if (page.path == "README.md") continue;
    EXPECT_NE(readme.find("](" + page.path + ")"), std::string::npos) << page.path;
  }
}

}  // namespace
}  // namespace smtroid::testing::docs
