#include "src/report/findings_entry.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/support/error.h"
#include "src/formats/json/evidence_json.h"
#include "src/report/findings_wording.h"
#include "src/report/route_reader.h"

namespace smtroid {
namespace {

using report::Mark;

/// In the order of audit::Severity.
constexpr std::array<Mark, 3> kMarks = {Mark::Blocked, Mark::Warning, Mark::Note};

report::Row rowOf(const audit::Finding& finding, const report::Citations& citations) {
  std::vector<std::string> lines = evidenceOf(finding);
  lines.insert(lines.begin(), finding.message);
  const std::string kind(finding.change ? nameOf(*finding.change) : nameOf(finding.kind));
  report::Row row{finding.room.empty() ? kind : subjectOf(finding),
                  fmt::format("{}", fmt::join(lines, "\n")), kMarks[indexOf(finding.severity)]};
  if (!finding.room.empty()) row.at = {finding.roomId};
  if (row.at && finding.link) row.at->node = finding.link->first;
  row.source = {citations.shownName(finding.file), finding.line};
  row.facets = {{"severity", std::string(nameOf(finding.severity))}, {"kind", kind}};
  return row;
}

/// A finding's route is through a world of that one room.
void addRoute(report::Entry& entry, report::Row& row, const audit::RoomRoute& route,
              report::Citations& citations) {
  Scenario scenario;
  scenario.world = route.world;
  row.route = entry.routes.size();
  entry.routes.push_back(
      report::RouteReader(scenario, citations)
          .read("Route through the room", routeToJson(route.problem, route.route)));
}

report::Entry entryOf(const audit::Report& findings, report::Citations& citations) {
  report::Entry entry{"", "", summaryOf(findings)};
  for (const std::string& open : findings.undecided)
    entry.remarks.emplace_back("Not settled", open);
  report::Section fresh{"Findings"};
  report::Section known{"In the baseline", {}, {}, true};
  for (const audit::Finding& finding : findings.findings) {
    report::Row& row = (finding.known ? known : fresh).rows.emplace_back(rowOf(finding, citations));
    if (finding.route) addRoute(entry, row, *finding.route, citations);
    if (finding.known) row.mark = Mark::None;
  }
  std::ranges::stable_sort(fresh.rows, {}, &report::Row::mark);
  for (report::Section* section : {&fresh, &known}) {
    if (!section->rows.empty()) entry.sections.push_back(std::move(*section));
  }
  return entry;
}

void addAreas(report::Entry& entry, const report::RouteReader& reader) {
  for (report::Section& section : entry.sections) {
    for (report::Row& row : section.rows) reader.addArea(row);
  }
}

}  // namespace

void addFindings(report::Reporter& reporter, const audit::Report& findings, const Limits& limits) {
  if (!findings.oldData.empty()) reporter.citationsFor(findings.oldData);
  report::Entry entry = entryOf(findings, reporter.citationsFor(findings.data));
  try {
    Checker checker(findings.data, limits);
    reporter.add(entry, checker, {}, addAreas);
  } catch (const InputError& error) {
    entry.remarks.emplace_back("No map, since the data does not load", error.what());
    reporter.add(std::move(entry), findings.data);
  }
}

}  // namespace smtroid
