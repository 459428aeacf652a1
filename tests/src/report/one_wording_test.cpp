// The terminal, Markdown and the page print one report, so they say the same things.
#include <gmock/gmock.h>

#include <boost/algorithm/string/erase.hpp>
#include <sstream>

#include "region/io/text_file.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

struct InEachFormat {
  std::string text;
  std::string markdown;
  std::string page;
};

InEachFormat inEachFormat(std::vector<std::string> words) {
  const ScratchFolder folder;
  words.insert(words.end(), {"--data", "builtin:demo"});
  const std::string text = run(words).out;
  words.insert(words.end(), {"--format", "markdown", "--html", folder.path("page.html")});
  const std::string markdown = boost::erase_all_copy(run(words).out, "\\");
  return {text, markdown, readFile(folder.path("page.html"))};
}

TEST(OneWording, EveryHeadingOfTheTextIsInMarkdownAndOnThePage) {
  const std::vector<std::vector<std::string>> commands = {
      {"beat"},
      {"beat", "--spoilers", "places"},
      {"beat", "--avoid", "Antenna Hut"},
      {"available", "--routes"},
      {"needs", "Fungus Gallery/Alcove Item"},
      {"prove", "beat -> Morph"},
      {"softlocks"},
      {"go-mode", "--definition", "held", "--items", "Super:2"}};
  for (const auto& command : commands) {
    const auto [text, markdown, page] = inEachFormat(command);
    std::istringstream lines(text.substr(text.find("Assumed")));
    int headings = 0;
    for (std::string line; std::getline(lines, line);) {
      if (line.empty() || line.starts_with(' ')) continue;
      ++headings;
      EXPECT_THAT(markdown, HasSubstr(line)) << command.front();
      EXPECT_NE(page.find(line), std::string::npos) << command.front() << ": " << line;
    }
    EXPECT_GT(headings, 1) << command.front();
  }
}

TEST(OneWording, EveryFormatSaysWhenANoIsNotCertified) {
  const std::vector<std::vector<std::string>> commands = {
      {"available", "--no-certify"},
      {"prove", "reach(\"Cooling Chamber/Item\") -> Morph", "--no-certify"},
      {"reach", "Bomb Vault/Item", "--no-certify"}};
  for (const auto& command : commands) {
    const auto [text, markdown, page] = inEachFormat(command);
    for (const std::string& output : {text, markdown, page})
      EXPECT_NE(output.find("Not certified"), std::string::npos) << command.front();
  }
}

}  // namespace
}  // namespace smtroid::testing
