#include "src/report/findings_wording.h"

#include <fmt/format.h>

#include "region/names/names.h"
#include "src/formats/text/text_block.h"

namespace smtroid {
namespace {

std::string describeStep(const World& world, const ReplayedStep& taken) {
  const Step& step = world.stepOf(taken.edge);
  std::vector<std::string> uses;
  for (const ItemId item : taken.uses) {
    if (!world.items[item].implicit) uses.push_back(world.items[item].name);
  }
  return fmt::format("route: {} to {}, {}{}", step.from, step.to, quote(step.name),
                     uses.empty() ? "" : fmt::format(", with {}", fmt::join(uses, ", ")));
}

}  // namespace

std::string subjectOf(const audit::Finding& finding) {
  std::string subject = finding.room;
  if (finding.link) subject += fmt::format(", {} to {}", finding.link->first, finding.link->second);
  if (!finding.strat.empty()) subject += ", " + quote(finding.strat);
  return subject;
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

std::vector<std::string> factsGiven(const audit::RoomRoute& route) {
  std::vector<std::string> names;
  for (const FactId fact : route.problem.progress.facts.members()) {
    names.push_back(route.world->facts[fact].name);
  }
  return names;
}

std::vector<std::string> evidenceOf(const audit::Finding& finding) {
  std::vector<std::string> lines;
  for (const audit::Clause& clause : finding.conflict) {
    lines.push_back(fmt::format("line {}: {}", clause.line, clause.text));
  }
  const auto list = [&](std::string_view label, const std::vector<std::string>& names) {
    if (!names.empty()) lines.push_back(fmt::format("{}: {}", label, fmt::join(names, ", ")));
  };
  if (finding.route) {
    list("given", factsGiven(*finding.route));
    for (const ReplayedStep& step : finding.route->route.steps()) {
      lines.push_back(describeStep(*finding.route->world, step));
    }
  }
  if (finding.locations) {
    list("gained", finding.locations->gained);
    list("lost", finding.locations->lost);
  }
  return lines;
}

}  // namespace smtroid
