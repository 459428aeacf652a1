// `completion`: a script with which a shell completes commands, flags and their choices.
#include <fmt/format.h>

#include <ostream>

#include "region/support/error.h"
#include "src/cli/flags.h"
#include "src/report/provenance.h"

namespace smtroid {
namespace {

constexpr std::string_view kBash = R"sh(_smtroid() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}} words=
  if ((COMP_CWORD == 1)) || [[ $before == help ]]; then
    words='{}'
  else
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _smtroid smtroid
)sh";

bool needsValue(const Flag& flag) { return !flag.value.empty() && !flag.value.starts_with('['); }

/// With no words to offer, the shell falls back on the names of files.
std::string bashCaseOf(const Command& command) {
  std::string cases;
  std::vector<std::string> names;
  std::vector<std::string> withAnyValue;
  for (const Flag& flag : flagsOf(command)) {
    names.push_back("--" + flag.name);
    if (!flag.choices.empty()) {
      cases +=
          fmt::format("          --{},*) words='{}' ;;\n", flag.name, fmt::join(flag.choices, " "));
    } else if (needsValue(flag)) {
      withAnyValue.push_back(names.back() + ",*");
    }
  }
  if (!withAnyValue.empty())
    cases += fmt::format("          {}) ;;\n", fmt::join(withAnyValue, " | "));
  return fmt::format(
      "      {})\n        case $before,$word in\n{}          *,-*) words='{}' ;;\n"
      "          *) words='{}' ;;\n        esac ;;\n",
      command.name, cases, fmt::join(names, " "), fmt::join(command.choices, " "));
}

std::string bashScript() {
  std::string names = "help --help --version";
  std::string cases;
  for (const Command& command : commands()) {
    names += " " + command.name;
    cases += bashCaseOf(command);
  }
  return fmt::format(kBash, names, cases);
}

std::string fishScript() {
  using report::shellWord;
  std::string script;
  for (const Command& command : commands()) {
    script += fmt::format("complete -c smtroid -n __fish_use_subcommand -f -a {} -d {}\n",
                          command.name, shellWord(command.summary));
    const std::string prefix =
        fmt::format("complete -c smtroid -n '__fish_seen_subcommand_from {}'", command.name);
    if (!command.choices.empty())
      script += fmt::format("{} -f -a '{}'\n", prefix, fmt::join(command.choices, " "));
    for (const Flag& flag : flagsOf(command)) {
      script += fmt::format("{} -l {} -d {}", prefix, flag.name, shellWord(flag.help));
      if (!flag.choices.empty()) script += fmt::format(" -f -a '{}'", fmt::join(flag.choices, " "));
      script += needsValue(flag) ? " -r\n" : "\n";
    }
  }
  return script;
}

}  // namespace

ExitStatus runCompletion(const Invocation& invocation, const Streams& streams) {
  const std::string shell = invocation.arguments.size() == 1 ? invocation.arguments.front() : "";
  if (shell == "bash") {
    streams.out << bashScript();
  } else if (shell == "zsh") {
    streams.out << "autoload -U +X bashcompinit && bashcompinit\n" << bashScript();
  } else if (shell == "fish") {
    streams.out << fishScript();
  } else {
    throw InputError("completion needs one of bash, zsh, fish");
  }
  return ExitStatus::Answered;
}

}  // namespace smtroid
