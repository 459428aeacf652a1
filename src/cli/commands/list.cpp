// `list`.
#include <fmt/format.h>

#include <ostream>

#include "queries/listing.h"
#include "region/support/error.h"
#include "src/cli/commands/commands.h"
#include "src/cli/reporter.h"
#include "src/formats/json/result_json.h"
#include "src/formats/text/text_block.h"
#include "src/report/route.h"

namespace smtroid {
namespace {

std::string describeDetail(const std::string& key, const Json& value) {
  if (value.is_boolean()) return asBool(value) ? key : "not " + key;
  return key + " " + (value.is_string() ? asString(value) : toLine(value));
}

std::string detailsOf(const Json& entry) {
  std::vector<std::string> details;
  for (const auto& detail : entry.items()) {
    if (detail.key() != "name") details.push_back(describeDetail(detail.key(), detail.value()));
  }
  return report::joined(details);
}

std::string toText(const Json& list) {
  std::size_t width = 0;
  for (const Json& entry : list) width = std::max(width, asString(entry["name"]).size());
  TextBlock block;
  for (const Json& entry : list) {
    const std::string details = detailsOf(entry);
    block.line("{:<{}}{}", asString(entry["name"]), details.empty() ? 1 : width + 2, details);
  }
  return block.text();
}

report::Section toSection(const Json& list, const World& world) {
  report::Section section{fmt::format("{} in all", list.size())};
  for (const Json& entry : list) {
    report::Row& row = section.rows.emplace_back(report::Row{asString(entry["name"])});
    if (std::string details = detailsOf(entry); !details.empty()) row.details = {details};
    row.at = report::positionsNamed(world, row.text);
  }
  return section;
}

}  // namespace

ExitStatus runList(const Invocation& invocation, const Streams& streams) {
  if (invocation.arguments.size() != 1) {
    throw InputError(fmt::format("list needs one of {}", fmt::join(listableKinds(), ", ")));
  }
  report::Reporter reporter(invocation);
  Checker checker = invocation.load(streams);
  const Setup setup = setupOf(invocation.keys);
  Json list = listOf(checker.game(), setup, invocation.arguments.front());
  if (invocation.rendering.spoilers != Spoilers::All) {
    for (Json& entry : list) entry.erase("item");
  }
  if (invocation.format == Format::AsJson) writeResults(list, streams.out);
  if (invocation.format == Format::AsText) {
    // On stderr, so that stdout is the list alone.
    complain(streams, "from " + report::describeData(checker.sources()));
    streams.out << toText(list);
  }
  if (reporter.wanted()) {
    const Scenario scenario = checker.game().prepare(setup);
    reporter.add({.statement = "The data's " + invocation.arguments.front(),
                  .sections = {toSection(list, *scenario.world)},
                  .map = reporter.mapOf(scenario, checker.game())},
                 checker.sources());
  }
  reporter.finish(streams);
  return ExitStatus::Answered;
}

}  // namespace smtroid
