#include <fmt/core.h>

#include <algorithm>

#include "src/formats/markdown/escape.h"
#include "src/formats/text/findings_text.h"
#include "src/report/findings_wording.h"

namespace smtroid {
namespace {

using audit::Finding;

/// GitHub refuses a comment of more than 65,536 characters.
constexpr std::size_t kMostBytes = 60000;

std::string entryFor(const Finding& finding) {
  const std::string subject = subjectOf(finding);
  std::string entry = fmt::format(
      "- **{}** {}{}{}  \n  {}  \n  {}\n", nameOf(finding.severity),
      markdownCode(finding.change ? nameOf(*finding.change) : nameOf(finding.kind)),
      subject.empty() ? "" : " in ", markdownText(subject), markdownText(finding.message),
      markdownCode(fmt::format("{}:{}", finding.file, finding.line)));
  for (const std::string& line : evidenceOf(finding)) entry += "  - " + markdownText(line) + "\n";
  return entry;
}

}  // namespace

std::string findingsToMarkdown(const audit::Report& report) {
  std::vector<const Finding*> shown;
  for (const Finding& finding : report.findings) {
    if (!finding.known) shown.push_back(&finding);
  }
  std::ranges::stable_sort(shown, {}, &Finding::severity);
  std::string text = fmt::format("### smtroid {}\n\n{}\n", report.ask, summaryOf(report));
  if (!report.undecided.empty()) {
    text += fmt::format("\n**Not settled:** {}{}\n", markdownText(report.undecided.front()),
                        report.undecided.size() == 1
                            ? ""
                            : fmt::format(", and {} more", report.undecided.size() - 1));
  }
  if (!shown.empty()) text += "\n";
  for (std::size_t at = 0; at < shown.size(); ++at) {
    const std::string entry = entryFor(*shown[at]);
    if (text.size() + entry.size() > kMostBytes) {
      return text + fmt::format("\nAnother {} are left out; `--format text` lists them all.\n",
                                shown.size() - at);
    }
    text += entry;
  }
  return text;
}

}  // namespace smtroid
