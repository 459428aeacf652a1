#include "src/formats/text/findings_text.h"

#include "src/formats/text/result_text.h"
#include "src/formats/text/text_block.h"
#include "src/report/findings_wording.h"

namespace smtroid {

std::string findingsToText(const audit::Report& report, const Rendering& rendering) {
  TextBlock block;
  for (const audit::Finding& finding : report.findings) {
    if (finding.known) continue;
    const std::string subject = subjectOf(finding);
    block.line("{}:{}: {}: {}{}[{}]", finding.file, finding.line, nameOf(finding.severity), subject,
               subject.empty() ? "" : " ", nameOf(finding.kind));
    block.paragraph(2, finding.message);
    for (const std::string& line : evidenceOf(finding)) block.paragraph(4, line);
    block.line("{}", "");
  }
  for (const std::string& reason : report.undecided) block.line("Not settled: {}.", reason);
  block.line("{}", summaryOf(report));
  if (report.oldData.empty()) {
    block.line("  data  {}", describeData(report.data));
  } else {
    block.line("  old   {}", describeData(report.oldData));
    block.line("  new   {}", describeData(report.data));
  }
  if (rendering.stats) block.line("  time  {:.2f} s", report.seconds);
  return block.text();
}

}  // namespace smtroid
