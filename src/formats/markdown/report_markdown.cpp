#include "src/formats/markdown/report_markdown.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "src/formats/markdown/escape.h"
#include "src/formats/text/text_block.h"

namespace smtroid::report {
namespace {

/// A longer list is folded away, so that the thread stays readable.
constexpr std::size_t kMostUnfolded = 40;
/// In bytes. GitHub takes 65,536 characters in all.
constexpr std::size_t kLongestRoute = 60000;
/// In the order of Standing.
constexpr std::array<const char*, 4> kStandings = {"**BAD INPUT**", "**FAILED**", "**unknown**",
                                                   "ok"};

std::string entryHeadline(const Entry& entry) {
  return markdownText(entry.verdict.empty() ? entry.statement
                                            : entry.verdict + ": " + entry.statement);
}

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

std::string sectionOf(const std::string& title, const std::string& body, bool folded) {
  const std::string heading = fmt::format("\n### {}\n\n", markdownText(title));
  return heading +
         (folded ? "<details><summary>Show</summary>\n\n" + body + "\n</details>\n" : body);
}

std::string sectionToMarkdown(const Section& section) {
  std::vector<Texts> table = section.table;
  for (Texts& cells : table) std::ranges::transform(cells, cells.begin(), markdownText);
  std::string body = tableOf(table);
  for (const Row& row : section.rows) {
    body += "- " + markdownText(row.text);
    if (!row.detail.empty()) body += " — " + markdownText(row.detail);
    if (!row.source.file.empty())
      body += fmt::format(" ({})", markdownCode(citationOf(row.source)));
    body += '\n';
  }
  return sectionOf(section.title, body, section.rows.size() + table.size() > kMostUnfolded);
}

std::string stepToMarkdown(const Step& step) {
  std::string line = markdownText(titleOf(step));
  if (step.source.line > 0) line += fmt::format(" (line {})", step.source.line);
  Texts notes;
  if (!step.items.empty()) notes.push_back(fmt::format("with {}", fmt::join(step.items, ", ")));
  if (!step.tricks.empty())
    notes.push_back(fmt::format("tricks: {}", fmt::join(step.tricks, ", ")));
  notes.insert(notes.end(), step.effects.begin(), step.effects.end());
  if (!notes.empty()) line += " — " + markdownText(fmt::format("{}", fmt::join(notes, "; ")));
  return line;
}

/// A room's file is named on the first visit only, which keeps a playthrough short.
std::string stepsToMarkdown(const Route& route, bool eventsOnly) {
  std::string text;
  std::optional<int> room;
  std::set<int> visited;
  for (const Step& step : route.steps) {
    if (std::exchange(room, step.room) != step.room) {
      const bool named = visited.insert(step.room).second && !step.source.file.empty();
      text += fmt::format("- **{}**{}\n", markdownText(step.roomName),
                          named ? " " + markdownCode(step.source.file) : "");
    }
    const bool skipped = step.quiet || (eventsOnly && step.tricks.empty() && step.effects.empty());
    if (!skipped) text += fmt::format("  - {}\n", stepToMarkdown(step));
  }
  return text;
}

std::string routeToMarkdown(const Route& route) {
  std::string body = stepsToMarkdown(route, false);
  if (body.size() > kLongestRoute) {
    body = "To fit in a comment, this lists only the steps with a trick, a gain or a cost.\n\n" +
           stepsToMarkdown(route, true);
  }
  const std::size_t size = route.steps.size();
  return sectionOf(fmt::format("{}: {}, replayed", route.title, counted(size, "step")), body,
                   size > 2 * kMostUnfolded);
}

std::string entryToMarkdown(const Entry& entry) {
  std::string text = fmt::format("## {}\n", entryHeadline(entry));
  if (!entry.name.empty()) text += fmt::format("\n{}\n", markdownText("Query: " + entry.name));
  for (const auto& [label, remark] : entry.remarks)
    text += fmt::format("\n> **{}:** {}\n", label, markdownText(remark));
  std::vector<Texts> assumed = {{"Assumed", ""}};
  for (const auto& [label, words] : entry.assumed) assumed.push_back({label, markdownText(words)});
  if (assumed.size() > 1) text += "\n" + tableOf(assumed);
  for (const Section& section : entry.sections) {
    if (!section.aside) text += sectionToMarkdown(section);
  }
  // A route of no steps shows nothing.
  const Route* shortest = nullptr;
  for (const Route& route : entry.routes) {
    if (route.steps.empty()) continue;
    if (shortest == nullptr || route.steps.size() < shortest->steps.size()) shortest = &route;
  }
  return shortest == nullptr ? text : text + routeToMarkdown(*shortest);
}

std::string overviewOf(const Report& report) {
  std::vector<Texts> rows = {{"Status", "Query", "Answer"}};
  for (const Entry& entry : report.entries) {
    rows.push_back({kStandings[static_cast<std::size_t>(entry.standing)], markdownText(entry.name),
                    entryHeadline(entry)});
  }
  return fmt::format("## {}\n\n{}", markdownText(report.summary), tableOf(rows));
}

}  // namespace

std::string provenanceToMarkdown(const Report& report) {
  std::string body = markdownBlock(report.command, "sh") + '\n';
  for (const auto& [folder, revision] : report.data)
    body += fmt::format("- Data: {}, {}\n", markdownCode(folder), markdownText(revision));
  return sectionOf("To reproduce", body + "- " + markdownText(report.version) + '\n', false);
}

std::string reportToMarkdown(const Report& report, bool verbose) {
  Texts parts;
  if (!report.summary.empty()) parts.push_back(overviewOf(report));
  for (const Entry& entry : report.entries) {
    const bool wrong = entry.standing == Standing::Failed || entry.standing == Standing::Unknown;
    if (report.summary.empty() || verbose || wrong) parts.push_back(entryToMarkdown(entry));
  }
  return fmt::format("{}{}", fmt::join(parts, "\n"), provenanceToMarkdown(report));
}

}  // namespace smtroid::report
