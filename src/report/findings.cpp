#include "src/report/findings.h"

#include <fmt/core.h>

#include <algorithm>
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

std::size_t countOf(const audit::Report& report, audit::Change change) {
  return static_cast<std::size_t>(std::ranges::count_if(
      report.findings,
      [&](const audit::Finding& one) { return !one.known && one.change == change; }));
}

std::string_view wordFor(audit::Change change) {
  // In the order of audit::Change.
  constexpr std::array<std::string_view, 5> kWords = {"easier", "harder", "both ways", "equivalent",
                                                      "not settled"};
  return kWords[indexOf(change)];
}

/// Such as "3 changes (1 harder, 2 easier)". Only what is settled in full counts as no change.
std::string tallyOfChanges(const audit::Report& report) {
  std::size_t changes = 0;
  Texts parts;
  for (const audit::Change change : audit::kChangesByUrgency) {
    const std::size_t count = countOf(report, change);
    if (count == 0 || change == audit::Change::Equivalent) continue;
    changes += count;
    parts.push_back(fmt::format("{} {}", count, wordFor(change)));
  }
  std::string tally = fmt::format("{} ({})", counted(changes, "change"), joined(parts));
  if (changes == 0) {
    const bool whole = report.undecided.empty() && !report.partial && report.countKnown() == 0 &&
                       report.count(audit::Severity::Warning) == 0;
    tally = whole ? "no change in logic" : "no change to list";
  }
  const std::size_t equivalent = countOf(report, audit::Change::Equivalent);
  return equivalent == 0
             ? tally
             : fmt::format("{}, and {} proved equivalent", tally, counted(equivalent, "rewrite"));
}

std::string tallyOfFaults(const audit::Report& report) {
  using audit::Severity;
  if (report.findings.size() == report.countKnown()) return "no findings";
  return fmt::format("{}, {} and {}", counted(report.count(Severity::Error), "error"),
                     counted(report.count(Severity::Warning), "warning"),
                     counted(report.count(Severity::Note), "note"));
}

std::string sentenceOnLocations(const audit::Report& report) {
  if (std::ranges::any_of(report.findings,
                          [](const audit::Finding& one) { return !one.known && one.locations; })) {
    return "Some players reach other locations than before.";
  }
  const bool same = report.reachability && report.reachability->change == audit::Change::Equivalent;
  return same
             ? "With every entrance in its usual place and any time of day to be had, every player "
               "reaches the same locations as before."
             : "";
}

std::string summaryOf(const audit::Report& report) {
  const std::size_t known = report.countKnown();
  const bool compared = !report.oldData.empty();
  const std::size_t open = report.undecided.size();
  return joined(
      {fmt::format("{} {}: {}{}{}.", compared ? "Compared" : "Audited",
                   counted(report.rooms, report.roomNoun),
                   compared ? tallyOfChanges(report) : tallyOfFaults(report),
                   known == 0 ? "" : fmt::format(", besides {} in the baseline", known),
                   open == 0 ? ""
                             : fmt::format(", but {} {} not settled", counted(open, "part"),
                                           open == 1 ? "is" : "are")),
       sentenceOnLocations(report)},
      " ");
}

/// Strats with the same edit share a line.
Texts linesOfEdits(const audit::Finding& finding) {
  std::vector<std::pair<Texts, std::string>> groups;
  for (const audit::StratEdit& edit : finding.strats) {
    std::string text = joined(edit.details, "; ");
    if (edit.edit != audit::StratEdit::Edit::Changed)
      text = fmt::format("{} ({})", nameOf(edit.edit), text);
    auto group = std::ranges::find(groups, text, &decltype(groups)::value_type::second);
    if (group == groups.end()) group = groups.insert(group, {{}, text});
    if (finding.stratType.empty()) group->first.push_back(quote(edit.strat));
  }
  Texts lines;
  for (const auto& [strats, text] : groups) {
    if (!text.empty()) lines.push_back(joined({joined(strats), text}, ": "));
  }
  return lines;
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
  if (finding.roomId)
    row.at = {{*finding.roomId, finding.link ? std::optional(finding.link->first) : std::nullopt}};
  return row;
}

/// The place and the edit come first, and then the player who shows what it does.
Row rowOfChange(const audit::Finding& finding) {
  constexpr std::size_t kMostEdits = 8;
  Row row = rowOfFinding(finding);
  row.label.clear();
  if (finding.locations) {
    row.text = finding.message;
    row.details.erase(row.details.begin());
    row.source = {};
    row.detailsBelow = true;
    return row;
  }
  audit::Finding place = finding;
  if (place.stratType.empty()) place.strat.clear();
  row.text = subjectOf(place);
  row.details = linesOfEdits(finding);
  if (const std::size_t all = row.details.size(); all > kMostEdits + 1) {
    row.details.resize(kMostEdits);
    row.details.push_back(
        fmt::format("... and {} more edits, which --format text lists", all - kMostEdits));
  }
  if (finding.change != audit::Change::Equivalent) row.details.push_back(finding.message);
  row.detailsBelow = true;
  return row;
}

}  // namespace

Entry commentOn(const audit::Report& diff, const Rendering& rendering) {
  using audit::Change;
  Entry entry = entryOf(diff, rendering);
  entry.sections.clear();
  const auto add = [&](const std::string& title, std::optional<Change> change) {
    Section section{.title = "", .aside = change == Change::Equivalent};
    for (const audit::Finding& finding : diff.findings) {
      if (!finding.known && finding.change == change) section.rows.push_back(rowOfChange(finding));
    }
    section.title = change ? fmt::format("{} ({})", title, section.rows.size()) : title;
    if (!section.rows.empty()) entry.sections.push_back(std::move(section));
  };
  add("Harder", Change::Harder);
  add("Harder for some players, and easier for others", Change::Both);
  add("Not settled", Change::Unknown);
  add("Locations", std::nullopt);
  add("Easier", Change::Easier);
  add("Rewritten, and proved equivalent", Change::Equivalent);
  return entry;
}

Entry entryOf(const audit::Report& findings, const Rendering& rendering) {
  Entry entry{.statement = summaryOf(findings)};
  for (const std::string& open : findings.undecided)
    entry.remarks.emplace_back("Not settled", open + ".");
  if (!findings.oldData.empty()) entry.assumed = {{"old", describeData(findings.oldData)}};
  entry.assumed.emplace_back(findings.oldData.empty() ? "data" : "new",
                             describeData(findings.data));
  entry.assumed.insert(entry.assumed.end(), findings.assumed.begin(), findings.assumed.end());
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
  if (!finding.strat.empty())
    subject += ", " + joined({finding.stratType, quote(finding.strat)}, " ");
  return subject;
}

Texts factsGiven(const Evidence& route) {
  return mapped(route.problem.progress.facts.members(),
                [&](FactId fact) { return route.world->facts[fact].name; });
}

Texts evidenceOf(const audit::Finding& finding) {
  Texts lines = linesOfEdits(finding);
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
