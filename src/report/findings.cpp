#include "src/report/findings.h"

#include <fmt/core.h>

#include <array>

#include "region/names/names.h"
#include "src/report/checked.h"
#include "src/report/route.h"

namespace smtroid::report {
namespace {

std::string describeStep(const World& world, const ReplayedStep& taken) {
  const smtroid::Step& step = world.stepOf(taken.edge);
  Texts uses;
  for (const ItemId item : taken.uses) {
    if (!world.items[item].implicit) uses.push_back(world.items[item].name);
  }
  return fmt::format("route: {} to {}, {}{}", step.from, step.to, quote(step.name),
                     uses.empty() ? "" : ", with " + joined(uses));
}

std::string summaryOf(const audit::Report& report) {
  using audit::Severity;
  const std::size_t known = report.countKnown();
  const std::string rest = known == 0 ? "" : fmt::format(", besides {} in the baseline", known);
  const bool compared = !report.oldData.empty();
  const std::string start =
      fmt::format("{} {}", compared ? "Compared" : "Audited", counted(report.rooms, "room"));
  if (report.findings.size() == known) {
    return fmt::format("{}: no {}{}.", start, compared ? "change in logic" : "findings", rest);
  }
  return fmt::format("{}: {}, {} and {}{}.", start, counted(report.count(Severity::Error), "error"),
                     counted(report.count(Severity::Warning), "warning"),
                     counted(report.count(Severity::Note), "note"), rest);
}

Row rowOfFinding(const audit::Finding& finding) {
  // In the order of audit::Severity.
  constexpr std::array<Mark, 3> kMarks = {Mark::Blocked, Mark::Warning, Mark::Note};
  const std::string severity(nameOf(finding.severity));
  const std::string kind(finding.change ? nameOf(*finding.change) : nameOf(finding.kind));
  Row row{.text = joined({subjectOf(finding), fmt::format("[{}]", nameOf(finding.kind))}, " "),
          .label = severity,
          .details = evidenceOf(finding),
          .mark = finding.known ? Mark::None : kMarks[indexOf(finding.severity)],
          .source = {.file = finding.file, .line = finding.line},
          .facets = {{"severity", severity}, {"kind", kind}}};
  row.details.insert(row.details.begin(), finding.message);
  if (!finding.room.empty())
    row.at = {{finding.roomId, finding.link ? std::optional(finding.link->first) : std::nullopt}};
  return row;
}

}  // namespace

Entry entryOf(const audit::Report& findings, const Rendering& rendering) {
  Entry entry{.statement = summaryOf(findings)};
  for (const std::string& open : findings.undecided)
    entry.remarks.emplace_back("Not settled", open + ".");
  if (!findings.oldData.empty()) entry.assumed = {{"old", describeData(findings.oldData)}};
  entry.assumed.emplace_back(findings.oldData.empty() ? "data" : "new",
                             describeData(findings.data));
  if (rendering.stats)
    entry.assumed.emplace_back("time", fmt::format("{:.2f} s", findings.seconds));
  entry.sections = {{.title = findings.countKnown() < findings.findings.size() ? "Findings" : ""}};
  if (findings.countKnown() > 0)
    entry.sections.push_back({.title = "In the baseline", .shown = Shown::OnPage, .aside = true});
  for (const audit::Finding& finding : findings.findings) {
    Row row = rowOfFinding(finding);
    if (const auto& own = finding.route) {
      row.route = entry.sections.size();
      entry.sections.push_back({.title = checked::route("Route through the room", *own->route()),
                                .shown = Shown::OnPage,
                                .aside = true,
                                .route = routeOf(own->problem, *own->route(), {}, Spoilers::All)});
    }
    entry.sections[finding.known ? 1 : 0].rows.push_back(std::move(row));
  }
  return entry;
}

std::string subjectOf(const audit::Finding& finding) {
  std::string subject = finding.room;
  if (finding.link) subject += fmt::format(", {} to {}", finding.link->first, finding.link->second);
  if (!finding.strat.empty()) subject += ", " + quote(finding.strat);
  return subject;
}

Texts factsGiven(const Evidence& route) {
  Texts names;
  for (const FactId fact : route.problem.progress.facts.members()) {
    names.push_back(route.world->facts[fact].name);
  }
  return names;
}

Texts evidenceOf(const audit::Finding& finding) {
  Texts lines;
  for (const audit::Clause& clause : finding.conflict) {
    lines.push_back(fmt::format("line {}: {}", clause.line, clause.text));
  }
  const auto list = [&](std::string_view label, const Texts& names) {
    if (!names.empty()) lines.push_back(fmt::format("{}: {}", label, joined(names)));
  };
  if (finding.route) {
    list("given", factsGiven(*finding.route));
    for (const ReplayedStep& step : finding.route->route()->steps()) {
      lines.push_back(describeStep(*finding.route->world, step));
    }
  }
  if (finding.locations) {
    list("gained", finding.locations->gained);
    list("lost", finding.locations->lost);
  }
  return lines;
}

}  // namespace smtroid::report
