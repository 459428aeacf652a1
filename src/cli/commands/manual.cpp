// `manual`: the man page, from the same tables as the help.
#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <ostream>

#include "region/io/embedded.h"
#include "region/support/error.h"
#include "src/cli/flags.h"
#include "src/version.h"

namespace smtroid {
namespace {

/// As a line of roff.
std::string escaped(std::string text) {
  boost::replace_all(text, "\\", "\\e");
  boost::replace_all(text, "-", "\\-");
  boost::replace_all(text, "'", "\\(aq");
  return "\\&" + text;
}

std::string commandEntries() {
  std::string entries;
  for (const Command& command : commands()) {
    entries += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n.EX\n{}\n.EE\n", escaped(command.name),
                           escaped(command.arguments), escaped(command.summary),
                           escaped(exampleOf(command)));
  }
  return entries;
}

/// Each flag once, with the commands that take it, or those that do not if they are fewer.
std::string flagEntries() {
  std::map<std::string, std::vector<std::string>> takers;
  for (const Command& command : commands()) {
    for (const Flag& flag : flagsOf(command)) {
      takers[fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped("--" + flag.name),
                         escaped(flag.value), escaped(flag.help))]
          .push_back(command.name);
    }
  }
  std::string entries;
  for (const auto& [entry, names] : takers) {
    std::vector<std::string> others;
    for (const Command& command : commands()) {
      if (command.readsData && std::ranges::count(names, command.name) == 0)
        others.push_back(command.name);
    }
    const bool most = others.size() < names.size();
    entries += entry;
    if (!others.empty()) {
      entries += escaped(fmt::format("({} {})", most ? "not for" : "for",
                                     fmt::join(most ? others : names, ", "))) +
                 '\n';
    }
  }
  return entries;
}

}  // namespace

ExitStatus runManual(const Invocation& invocation, const Streams& streams) {
  if (!invocation.arguments.empty()) throw InputError("manual takes no argument");
  streams.out << fmt::format(fmt::runtime(embeddedFile("src/cli/commands/manual.roff")),
                             fmt::arg("version", versionLine()),
                             fmt::arg("commands", commandEntries()),
                             fmt::arg("flags", flagEntries()));
  return ExitStatus::Answered;
}

}  // namespace smtroid
