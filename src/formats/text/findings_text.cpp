#include "src/formats/text/findings_text.h"

#include "src/formats/text/result_text.h"
#include "src/formats/text/text_block.h"
#include "src/report/findings_wording.h"

namespace smtroid {

std::string findingsToText(const audit::Report& report, const Rendering& rendering) {
  Page page;
  for (const audit::Finding& finding : report.findings) {
    if (finding.known) continue;
    const std::string subject = subjectOf(finding);
    page.line("{}:{}: {}: {}{}[{}]", finding.file, finding.line, nameOf(finding.severity), subject,
              subject.empty() ? "" : " ", nameOf(finding.kind));
    page.paragraph(2, finding.message);
    for (const std::string& line : evidenceOf(finding)) page.paragraph(4, line);
    page.line("{}", "");
  }
  for (const std::string& reason : report.undecided) page.line("Not settled: {}.", reason);
  page.line("{}", summaryOf(report));
  if (report.oldData.empty()) {
    page.line("  data  {}", describeData(report.data));
  } else {
    page.line("  old   {}", describeData(report.oldData));
    page.line("  new   {}", describeData(report.data));
  }
  if (rendering.stats) page.line("  time  {:.2f} s", report.seconds);
  return page.text();
}

}  // namespace smtroid
