// The commands of the program.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "src/cli/exit_status.h"
#include "src/cli/invocation.h"

namespace smtroid {

struct Flag {
  std::string name;
  /// Such as "FILE"; empty for a switch.
  std::string value;
  std::string help;
  /// All the values that it takes; empty if they cannot be listed.
  std::vector<std::string> choices{};
};

struct Command {
  std::string name;
  /// Such as "FILE...".
  std::string arguments;
  std::string summary;
  ExitStatus (*run)(const Invocation&, const Streams&);
  /// The ask whose query keys it takes as flags; empty for the keys that all asks share.
  std::string ask{};
  /// Those that only this command takes.
  std::vector<Flag> flags{};
  /// It reports findings on the data, so it takes few query keys and can write SARIF.
  bool reportsFindings = false;
  /// All the values that its argument takes; empty if they cannot be listed.
  std::vector<std::string> choices{};
  bool readsData = true;
};

std::span<const Command> commands();
/// A command line for its help, which works on the demo world; empty if there is none.
std::string exampleOf(const Command& command);

ExitStatus runAsk(const Invocation& invocation, const Streams& streams);
ExitStatus runAudit(const Invocation& invocation, const Streams& streams);
ExitStatus runDiff(const Invocation& invocation, const Streams& streams);
ExitStatus runCheck(const Invocation& invocation, const Streams& streams);
ExitStatus runVerify(const Invocation& invocation, const Streams& streams);
ExitStatus runServe(const Invocation& invocation, const Streams& streams);
ExitStatus runList(const Invocation& invocation, const Streams& streams);
ExitStatus runManual(const Invocation& invocation, const Streams& streams);
ExitStatus runCompletion(const Invocation& invocation, const Streams& streams);

}  // namespace smtroid
