#include "src/cli/program.h"

#include <fmt/core.h>

#include <ostream>

#include "region/support/error.h"
#include "region/support/lists.h"
#include "src/cli/command_line.h"
#include "src/cli/terminal/console.h"
#include "src/version.h"

namespace smtroid {
namespace {

const Command& findCommand(const std::string& name) {
  if (name.starts_with('-'))
    throw InputError(
        fmt::format("give the command first, before {}; see smtroid --help", quote(name)));
  return commands()[positionAmong("command", name, mapped(commands(), &Command::name))];
}

ExitStatus dispatch(const std::vector<std::string>& words, const Streams& streams,
                    const std::atomic<bool>* cancelled) {
  if (words.empty()) {
    streams.errors << programHelp();
    return ExitStatus::BadInput;
  }
  const std::string& first = words.front();
  if (first == "--help" || first == "-h" || first == "help") {
    streams.out << (words.size() > 1 ? commandHelp(findCommand(words[1])) : programHelp());
    return ExitStatus::Answered;
  }
  if (first == "--version") {
    streams.out << versionLine() << '\n';
    return ExitStatus::Answered;
  }
  const Command& command = findCommand(first);
  auto invocation = parseCommandLine(command, {words.begin() + 1, words.end()});
  if (!invocation) {
    streams.out << commandHelp(command);
    return ExitStatus::Answered;
  }
  invocation->limits.cancelled = cancelled;
  const bool forPeople = invocation->format == Format::AsText && command.name != "serve";
  if (streams.console != nullptr && forPeople) streams.console->allowColour();
  return command.run(*invocation, streams);
}

}  // namespace

int runProgram(const std::vector<std::string>& words, const Streams& streams,
               const std::atomic<bool>* cancelled) {
  try {
    const ExitStatus status = dispatch(words, streams, cancelled);
    if (!streams.out.flush()) throw InputError("the output could not be written");
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    complain(streams, messageFor(error));
  }
  return static_cast<int>(ExitStatus::BadInput);
}

}  // namespace smtroid
