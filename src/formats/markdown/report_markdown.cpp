#include "src/formats/markdown/report_markdown.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "src/formats/markdown/escape.h"

namespace smtroid::report {
namespace {

/// A longer list is folded away, so that the thread stays readable.
constexpr std::size_t kMostUnfolded = 40;
/// In bytes. GitHub takes 65,536 characters in all.
constexpr std::size_t kMostBytes = 60000;
constexpr std::size_t kMostRemarks = 10;
/// In the order of Standing.
constexpr std::array<const char*, 4> kStandings = {"**BAD INPUT**", "**FAILED**", "**unknown**",
                                                   "ok"};

/// The cells are Markdown already.
std::string tableOf(const std::vector<Texts>& rows) {
  std::string table;
  for (const Texts& cells : rows) {
    table += fmt::format("| {} |\n", fmt::join(cells, " | "));
    if (&cells == &rows.front())
      table += fmt::format("|{}|\n", fmt::join(Texts(cells.size(), "---"), "|"));
  }
  return table;
}

std::string leftOut(std::size_t count, std::string_view noun) {
  return fmt::format("\nTo fit in a comment, this leaves out {}; `--format text` has them all.\n",
                     counted(count, noun));
}

std::string rowToMarkdown(const Row& row) {
  const bool bold = row.detailsBelow && !row.source.file.empty();
  std::string text = fmt::format("- {0}{1}{0}", bold ? "**" : "",
                                 markdownText(joined({row.link, lineOf(row)}, " ")));
  std::size_t at = 0;
  if (!row.details.empty() && !row.detailsBelow) text += " — " + markdownText(row.details[at++]);
  if (!row.source.file.empty()) text += fmt::format(" ({})", markdownCode(citationOf(row.source)));
  for (; at < row.details.size(); ++at) text += "\n  - " + markdownText(row.details[at]);
  return text + '\n';
}

std::string rowsToMarkdown(const Section& section, std::size_t mostBytes) {
  std::vector<Texts> table = section.table;
  for (Texts& cells : table) std::ranges::transform(cells, cells.begin(), markdownText);
  std::string text = table.empty() ? "" : tableOf(table) + '\n';
  for (std::size_t at = 0; at < section.rows.size(); ++at) {
    if (section.rows[at].number && !table.empty()) continue;
    const std::string row = rowToMarkdown(section.rows[at]);
    if (text.size() + row.size() > mostBytes)
      return text + leftOut(section.rows.size() - at, "row");
    text += row;
  }
  return text;
}

/// A room's file is named on the first visit only, which keeps a playthrough short.
std::string stepsToMarkdown(const Route& route, bool (*wanted)(const Step&)) {
  std::string text;
  std::string file;
  std::set<int> visited;
  for (const Step& step : route.steps) {
    const Source& source = step.source;
    if (!step.heading.empty()) {
      const bool named = visited.insert(step.room).second || step.heading != step.roomName;
      file = source.file;
      text += fmt::format("- **{}**{}\n", markdownText(step.heading),
                          named && !file.empty() ? " " + markdownCode(file) : "");
    }
    if (!wanted(step)) continue;
    std::string title = markdownText(titleOf(step));
    if (source.line > 0) {
      title += std::exchange(file, source.file) == source.file
                   ? fmt::format(" (line {})", source.line)
                   : fmt::format(" ({})", markdownCode(citationOf(source)));
    }
    text += fmt::format("  - {}\n", joined({title, markdownText(notesOf(step))}, " — "));
  }
  return text;
}

std::string routeToMarkdown(const Route& route) {
  std::string text = stepsToMarkdown(route, [](const Step& step) { return !step.quiet; });
  if (text.size() <= kMostBytes) return text;
  return "To fit in a comment, this lists only the steps with a trick, a gain or a cost.\n\n" +
         stepsToMarkdown(
             route, [](const Step& step) { return !step.tricks.empty() || !step.effects.empty(); });
}

std::string sectionToMarkdown(const Section& section, std::size_t mostBytes) {
  const std::string title = markdownText(section.title);
  std::string body = rowsToMarkdown(section, mostBytes) + routeToMarkdown(section.route);
  if (body.empty()) return "\n" + title + "\n";
  if (section.aside || section.rows.size() + section.route.steps.size() / 2 > kMostUnfolded)
    body = "<details><summary>Show</summary>\n\n" + body + "\n</details>\n";
  return fmt::format("\n### {}\n\n{}", title, body);
}

/// The lists and the shortest route always stay. The other routes, and then the asides, take what
/// room is left.
std::string sectionsToMarkdown(const Entry& entry) {
  std::vector<const Section*> byWorth;
  for (const Section& section : entry.sections) {
    if (section.shown < Shown::OnPage && !section.title.empty()) byWorth.push_back(&section);
  }
  std::ranges::stable_sort(byWorth, {}, [](const Section* section) {
    return std::pair(section->aside, section->route.steps.size());
  });
  std::map<const Section*, std::string> kept;
  std::size_t bytes = 0;
  bool hasRoute = false;
  for (const Section* section : byWorth) {
    // Lists share the comment. An aside is either whole or left out.
    std::string text = sectionToMarkdown(
        *section, section->aside ? kMostBytes : kMostBytes - std::min(bytes, kMostBytes));
    bytes += text.size();
    if ((hasRoute || section->aside) && bytes > kMostBytes) break;
    hasRoute = hasRoute || !section->route.steps.empty();
    kept[section] = std::move(text);
  }
  std::string text;
  for (const auto& [section, part] : kept) text += part;
  return kept.size() == byWorth.size() ? text
                                       : text + leftOut(byWorth.size() - kept.size(), "section");
}

std::string entryToMarkdown(const Entry& entry) {
  std::string text = fmt::format("## {}\n", markdownText(headlineOf(entry)));
  if (!entry.name.empty()) text += fmt::format("\n{}\n", markdownText("Query: " + entry.name));
  for (const auto& [label, remark] :
       std::span(entry.remarks).first(std::min(entry.remarks.size(), kMostRemarks)))
    text += fmt::format("\n> **{}:** {}\n", label, markdownText(remark));
  if (entry.remarks.size() > kMostRemarks)
    text += leftOut(entry.remarks.size() - kMostRemarks, "remark");
  std::vector<Texts> assumed = {{"Assumed", ""}};
  for (const auto& [label, words] : entry.assumed) assumed.push_back({label, markdownText(words)});
  if (assumed.size() > 1) text += "\n" + tableOf(assumed);
  return text + sectionsToMarkdown(entry) +
         (entry.time.empty() ? "" : "\nTime: " + entry.time + "\n");
}

std::string overviewOf(const Report& report) {
  std::vector<Texts> rows = {{"Status", "Query", "Answer"}};
  for (const Entry& entry : report.entries) {
    rows.push_back({kStandings[static_cast<std::size_t>(entry.standing)], markdownText(entry.name),
                    markdownText(headlineOf(entry))});
  }
  return fmt::format("## {}\n\n{}", markdownText(report.summary), tableOf(rows));
}

std::string provenanceToMarkdown(const Report& report) {
  std::string body = markdownBlock(report.command, "sh") + '\n';
  for (const auto& [folder, revision] : report.data)
    body += fmt::format("- Data: {}, {}\n", markdownCode(folder), markdownText(revision));
  return fmt::format("\n### To reproduce\n\n{}- {}\n", body, markdownText(report.version));
}

}  // namespace

std::string reportToMarkdown(const Report& report, InFull inFull) {
  Texts parts;
  if (!report.summary.empty()) parts.push_back(overviewOf(report));
  for (const Entry& entry : report.entries) {
    const bool wrong = entry.standing == Standing::Failed || entry.standing == Standing::Unknown;
    if (report.summary.empty() || inFull == InFull::All || wrong)
      parts.push_back(entryToMarkdown(entry));
  }
  return fmt::format("{}{}", fmt::join(parts, "\n"), provenanceToMarkdown(report));
}

}  // namespace smtroid::report
