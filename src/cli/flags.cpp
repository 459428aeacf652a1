#include "src/cli/flags.h"

#include <fmt/format.h>

namespace smtroid {
namespace {

bool takes(const Command& command, const QueryKey& key) {
  if (command.reportsFindings) return key.name == (command.name == "audit" ? "skill" : "seed");
  if (!command.readsData) return false;
  if (!command.ask.empty()) return key.appliesTo(command.ask);
  if (command.name == "list")
    return key.name == "skill" || key.name == "rules" || key.name == "seed";
  // `name` and `expect` belong to one question.
  return key.asks.empty() && key.name != "name" && key.name != "expect";
}

/// Each list of choices is in the order of its enum.
std::vector<Flag> sharedFlagsOf(const Command& command) {
  std::vector<std::string> formats = {"text", "json", "markdown"};
  if (command.reportsFindings) formats.emplace_back("sarif");
  return {
      {"data", "DIR", "logic data, or DIR@REV; repeat it to add overlays"},
      {"format", "FORMAT", fmt::format("{} (default: text)", fmt::join(formats, ", ")), formats},
      {"html", "FILE", "also write a page with a map there"},
      {"timeout", "SECONDS",
       command.reportsFindings ? "for the whole command (default: 60)"
                               : "for each query (default: 60)"},
      {"jobs", "N", "threads to use (default: one for each core)"},
      {"engine", "ENGINE", "auto (the default), or smt for Z3 alone", {"auto", "smt"}},
      {"proof", "FILE", "write the proofs there, as SMT-LIB 2"},
      {"spoilers",
       "LEVEL",
       "none: only the verdict; places: also where to go; all (the default)",
       {"none", "places", "all"}},
      {"stats", "", "report the time taken"}};
}

}  // namespace

std::vector<QueryKey> keysOf(const Command& command) {
  std::vector<QueryKey> keys;
  for (const QueryKey& key : queryKeys()) {
    if (takes(command, key)) keys.push_back(key);
  }
  return keys;
}

std::vector<Flag> questionFlagsOf(const Command& command) {
  std::vector<Flag> flags;
  for (const QueryKey& key : keysOf(command)) {
    flags.push_back({std::string(key.name),
                     key.form == QueryKey::Form::Switch ? "[false]" : "VALUE",
                     std::string(key.help)});
  }
  return flags;
}

std::vector<Flag> otherFlagsOf(const Command& command) {
  std::vector<Flag> flags = command.flags;
  if (std::ranges::count(keysOf(command), "skill", &QueryKey::name) > 0) {
    flags.push_back({"max-difficulty",
                     "LEVEL",
                     "for a VARIA preset as --skill (default: hard)",
                     {"easy", "medium", "hard", "harder", "hardcore", "mania", "infinity"}});
    flags.push_back({"spare-energy", "N", "damage must leave more than so much energy"});
  }
  if (command.readsData) {
    for (Flag& flag : sharedFlagsOf(command)) flags.push_back(std::move(flag));
  }
  if (command.name == "check") flags.push_back({"verbose", "", "print each answer in full"});
  if (!command.ask.empty()) flags.push_back({"verbose", "", "give every step of a playthrough"});
  flags.push_back({"help", "", "show this help"});
  return flags;
}

std::vector<Flag> flagsOf(const Command& command) {
  std::vector<Flag> flags = questionFlagsOf(command);
  for (Flag& flag : otherFlagsOf(command)) flags.push_back(std::move(flag));
  return flags;
}

}  // namespace smtroid
