#include "src/formats/text/report_text.h"

#include <algorithm>
#include <utility>

#include "src/formats/text/text_block.h"

namespace smtroid::report {
namespace {

constexpr std::size_t kStepIndent = 4;
constexpr std::size_t kNarrowestLabels = 14;

void writeRows(TextBlock& block, const std::vector<Row>& rows) {
  std::size_t width = kNarrowestLabels;
  for (const Row& row : rows) width = std::max(width, row.label.size());
  std::optional<std::size_t> number;
  std::string group;
  for (const Row& row : rows) {
    if (std::exchange(group, row.group) != row.group) block.line("  {}", row.group);
    std::string lead = group.empty() ? "  " : "    ";
    const bool repeated = std::exchange(number, row.number) == row.number;
    if (row.number) lead += repeated ? "     " : fmt::format("{:>3}. ", *row.number);
    if (!row.link.empty()) lead += row.link + " ";
    if (!row.label.empty()) lead += fmt::format("{:<{}} ", row.label, width);
    // A row about one place stays on one line, where grep finds it whole.
    if (row.at.empty() && !(row.number && !row.label.empty())) {
      block.wrapped(lead, row.text, ", ");
    } else {
      block.line("{}{}", lead, row.text);
    }
    for (const std::string& detail : row.details) block.wrapped("    ", detail, ", ");
  }
}

/// Moves in a row that have one name and nothing to note share a line.
std::vector<Step> withMovesJoined(const std::vector<Step>& steps) {
  const auto isPlainMove = [](const Step& step) {
    return step.way.size() > 1 && notesOf(step).empty();
  };
  std::vector<Step> lines;
  for (const Step& step : steps) {
    if (step.heading.empty() && !lines.empty()) {
      if (step.quiet) continue;
      Step& last = lines.back();
      const std::string longer = titleOf(last) + " -> " + step.way.back();
      if (isPlainMove(last) && isPlainMove(step) && last.strat == step.strat &&
          kStepIndent + longer.size() <= TextBlock::kWidth) {
        last.way.push_back(step.way.back());
        continue;
      }
    }
    lines.push_back(step);
  }
  return lines;
}

/// Notes that do not fit after the strat go under it.
void writeStep(TextBlock& block, const Step& step) {
  const std::string title = std::string(kStepIndent, ' ') + titleOf(step);
  const std::string notes = notesOf(step).empty() ? "" : "[" + notesOf(step) + "]";
  if (notes.empty() || title.size() + 2 + notes.size() <= TextBlock::kWidth) {
    block.line("{}", joined({title, notes}, "  "));
    return;
  }
  block.line("{}", title);
  block.wrapped(std::string(2 * kStepIndent, ' '), notes, " ");
}

void writeRoute(TextBlock& block, const Route& route) {
  for (const Step& step : withMovesJoined(route.steps)) {
    if (!step.heading.empty()) block.line("  {}", step.heading);
    if (route.placesOnly) {
      for (const std::string& effect : step.effects) block.line("    {}", effect);
    } else if (!step.quiet) {
      writeStep(block, step);
    }
  }
}

void writeRemarks(TextBlock& block, const Entry& entry, std::string_view indent = "") {
  for (const auto& [label, remark] : entry.remarks) block.line("{}{}: {}", indent, label, remark);
}

}  // namespace

std::string entryToText(const Entry& entry) {
  TextBlock block;
  block.line("{}", headlineOf(entry));
  writeRemarks(block, entry);
  block.heading("Assumed");
  for (const auto& [label, words] : entry.assumed)
    block.wrapped(fmt::format("  {:<9} ", label), words, ", ");
  for (const Section& section : entry.sections) {
    if (section.shown != Shown::Everywhere && section.shown != Shown::InText) continue;
    block.heading("{}", section.title);
    writeRows(block, section.rows);
    writeRoute(block, section.route);
  }
  if (!entry.time.empty()) block.heading("Time: {}", entry.time);
  return block.text();
}

std::string summaryToText(const Entry& entry) {
  std::string_view mark = entry.expects ? "ok" : "-";
  if (entry.standing != Standing::Answered)
    mark = entry.standing == Standing::Failed ? "FAILED" : "??";
  TextBlock block;
  block.line(
      "{:<6} {}", mark,
      entry.name.empty() ? headlineOf(entry) : fmt::format("{:<7} {}", entry.verdict, entry.name));
  if (entry.standing != Standing::Answered) block.line("       {}", entry.remarks.front().second);
  if (!entry.time.empty()) block.line("       {}", entry.time);
  return block.text();
}

std::string verdictToText(const Entry& entry) {
  TextBlock block;
  block.line("{:<8} {}: {}", entry.verdict, entry.name, entry.statement);
  writeRemarks(block, entry, "         ");
  return block.text();
}

std::string diagnosticsToText(const Entry& entry) {
  TextBlock block;
  for (const Row& row : entry.sections.front().rows) {
    block.line("{}: {}", citationOf(row.source), lineOf(row));
    for (const std::string& detail : row.details)
      block.wrapped(&detail == &row.details.front() ? "  " : "    ", detail, " ");
    block.line("{}", "");
  }
  writeRemarks(block, entry);
  block.line("{}", entry.statement);
  for (const auto& [label, words] : entry.assumed) block.line("  {:<5} {}", label, words);
  return block.text();
}

}  // namespace smtroid::report
