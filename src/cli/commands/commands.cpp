#include "src/cli/commands/commands.h"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>

#include "queries/core/ask.h"
#include "queries/listing.h"
#include "region/io/embedded.h"

namespace smtroid {
namespace {

std::vector<Command> allCommands() {
  std::vector<Command> table;
  for (const Ask& ask : asks()) {
    std::string argument =
        ask.argument == "to" ? "PLACE" : boost::to_upper_copy(std::string(ask.argument));
    if (!argument.empty() && !ask.argumentRequired) argument = fmt::format("[{}]", argument);
    table.push_back(
        {std::string(ask.name), argument, std::string(ask.summary), runAsk, std::string(ask.name)});
  }
  const std::vector<Flag> forFindings = {
      {"baseline", "FILE", "an earlier output, as JSON or SARIF; only findings that it lacks fail"},
      {"new-only", "", "leave the baseline's findings out of every format"},
      {"only", "WHAT", "report only these kinds, severities or rooms"},
      {"ignore", "WHAT", "leave out these kinds, severities or rooms"}};
  table.push_back({.name = "audit",
                   .arguments = "",
                   .summary = "What is wrong in this logic data?",
                   .run = runAudit,
                   .flags = forFindings,
                   .reportsFindings = true});
  table.push_back({.name = "diff",
                   .arguments = "OLD NEW",
                   .summary = "What does this change do to the logic?",
                   .run = runDiff,
                   .flags = forFindings,
                   .reportsFindings = true});
  table.push_back(
      {"check", "FILE...", "Run query files and hold them to their expectations", runCheck});
  table.push_back(
      {"verify", "FILE...", "Does this saved result still hold on this data?", runVerify});
  table.back().flags = {{"verdict", "", "hold only the verdict and its lists, by asking again"}};
  table.push_back(
      {"serve", "", "Answer one query a line on stdin with one result a line on stdout", runServe});
  table.push_back(
      {"list", "WHAT", fmt::format("List {}", fmt::join(listableKinds(), ", ")), runList});
  table.back().choices = listableKinds();
  table.push_back({.name = "completion",
                   .arguments = "SHELL",
                   .summary = "Print a completion script for bash, zsh or fish",
                   .run = runCompletion,
                   .choices = {"bash", "zsh", "fish"},
                   .readsData = false});
  table.push_back({.name = "manual",
                   .arguments = "",
                   .summary = "Print the man page",
                   .run = runManual,
                   .readsData = false});
  return table;
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> table = allCommands();
  return table;
}

std::string exampleOf(const Command& command) {
  return Json::parse(embeddedFile("demo/help_examples.json")).value(command.name, "");
}

}  // namespace smtroid
