// Colour, progress and completion. `script` lends the program a terminal.
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "src/cli/terminal/meter.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string onTerminal(const std::string& variables, const std::string& command) {
  const Run ran = shell(sourcePath(""), "env -u NO_COLOR TERM=xterm " + variables +
                                            " script -qec '" + command + "' /dev/null");
  EXPECT_EQ(ran.status, 0) << ran.errors << ran.out;
  return std::regex_replace(ran.out, std::regex("\r\n"), "\n");
}

TEST(Colour, OnATerminalAddsNothingButColour) {
  const std::string coloured = onTerminal("", "smtroid beat 2>/dev/null");
  EXPECT_THAT(coloured, HasSubstr("\x1b[1;32myes:\x1b[0m"));
  EXPECT_EQ(std::regex_replace(coloured, std::regex("\x1b\\[[0-9;]*m"), ""),
            shell(sourcePath(""), "smtroid beat").out);
}

TEST(Colour, IsLeftOutWhereItIsNotWanted) {
  for (const std::string& out :
       {onTerminal("NO_COLOR=1", "smtroid beat"), onTerminal("TERM=dumb", "smtroid beat"),
        onTerminal("", "smtroid beat | cat"), onTerminal("", "smtroid beat --format markdown")}) {
    EXPECT_THAT(out, HasSubstr("yes: "));
    EXPECT_THAT(out, Not(HasSubstr("\x1b")));
  }
}

TEST(Progress, ShowsOnATerminalOnlyWhileTheWorkLasts) {
  // The seed comes late, which keeps the program at work without any load on the machine.
  // The wait begins once the program opens the pipe, however long it takes to get there.
  const ScratchFolder folder;
  const std::string slow = "cd \"" + folder.path() +
                           "\"; mkfifo seed; (sleep 2; echo {}) >seed & smtroid beat --seed seed";
  const std::string screen = onTerminal("NO_COLOR=1", slow);
  EXPECT_TRUE(
      std::regex_search(screen, std::regex("\rSearching and proving, [0-9.]+ s *\r +\ryes: ")))
      << screen;
}

TEST(Progress, KeepsQuietWhenIdleOrQuick) {
  std::ostringstream screen;
  {
    Meter idle(screen, std::chrono::milliseconds(0));
    Meter quick(screen, std::chrono::hours(1));
    quick.say("Working");
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
  }
  EXPECT_EQ(screen.str(), "");
}

TEST(Completion, OffersCommandsFlagsAndTheirChoicesInBash) {
  const ScratchFolder folder;
  folder.write("complete", R"sh(eval "$(smtroid completion bash)"
COMP_WORDS=(smtroid "$@") COMP_CWORD=$#
_smtroid
echo -n "${COMPREPLY[*]}")sh");
  const std::map<std::string, std::string> offers = {{"soft", "softlocks"},
                                                     {"reach --ret", "--return"},
                                                     {"available --ro", "--routes"},
                                                     {"reach --ro", ""},
                                                     {"beat --format ''", "text json markdown"},
                                                     {"list lo", "locations locks"},
                                                     {"list --data lo", ""},
                                                     {"help go", "go-mode"}};
  for (const auto& [typed, offer] : offers)
    EXPECT_EQ(shell(folder.path(), "bash complete " + typed).out, offer) << typed;
}

TEST(Completion, KnowsThreeShells) {
  EXPECT_THAT(run({"completion", "zsh"}).out, HasSubstr("bashcompinit"));
  EXPECT_THAT(run({"completion", "fish"}).out, HasSubstr("-l spoilers"));
  EXPECT_EQ(run({"completion", "csh"}).status, 2);
}

}  // namespace
}  // namespace smtroid::testing
