// `audit` and `diff`.
#include <fmt/core.h>

#include <ostream>

#include "queries/review/review.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "solver/smt/smtlib.h"
#include "src/cli/baseline.h"
#include "src/cli/commands/commands.h"
#include "src/cli/output_file.h"
#include "src/formats/json/findings_json.h"
#include "src/formats/json/result_json.h"
#include "src/formats/markdown/report_markdown.h"
#include "src/formats/sarif/sarif.h"
#include "src/formats/text/findings_text.h"
#include "src/report/findings_entry.h"
#include "src/report/findings_wording.h"

namespace smtroid {
namespace {

std::vector<std::string> valuesOf(const Invocation& invocation, const std::string& flag) {
  const auto found = invocation.options.find(flag);
  return found == invocation.options.end() ? std::vector<std::string>() : found->second;
}

audit::Request requestOf(const Invocation& invocation, const Streams& streams) {
  const Limits& limits = invocation.limits;
  return {valuesOf(invocation, "only"),
          valuesOf(invocation, "ignore"),
          limits.timeoutSeconds,
          limits.jobs,
          limits.cancelled,
          limits.engine == Engine::Smt,
          !invocation.proofFile.empty(),
          [&](const std::string& activity, std::size_t done, std::size_t total) {
            streams.progress(activity, done, total);
          }};
}

void writeProofs(const audit::Report& report, OutputFile& file) {
  file.write(smtComment(
      "Proofs of findings, written by smtroid. They hold if a solver prints only unsat."));
  for (const audit::Finding& finding : report.findings) {
    if (!finding.proof) continue;
    file.write("\n" + smtComment(fmt::format("{}: {}", subjectOf(finding), finding.message)));
    file.write(finding.proof->script);
  }
  file.commit();
}

std::string rendered(const Invocation& invocation, const audit::Report& report, bool hasBaseline) {
  switch (invocation.format) {
    case Format::AsJson:
      return resultsDocument(Json::array({findingsToJson(report, invocation.rendering)}));
    case Format::AsMarkdown: return findingsToMarkdown(report);
    case Format::AsSarif: return findingsToSarif(report, hasBaseline);
    case Format::AsText: break;
  }
  return findingsToText(report, invocation.rendering);
}

/// Whatever can be wrong with the flags comes out before the work is done.
ExitStatus finish(const Invocation& invocation, const Streams& streams,
                  const std::function<audit::Report(const audit::Request&)>& work) {
  const std::vector<std::string> paths = valuesOf(invocation, "baseline");
  if (paths.size() > 1) throw InputError("--baseline can be given only once");
  std::optional<Baseline> baseline;
  if (!paths.empty()) within("--baseline", [&] { baseline.emplace(paths.front()); });
  std::optional<OutputFile> proofs;
  if (!invocation.proofFile.empty()) proofs.emplace(invocation.proofFile);
  report::Reporter reporter(invocation);

  audit::Report report = work(requestOf(invocation, streams));
  streams.progress("");
  if (baseline) baseline->markKnown(report);
  streams.out << rendered(invocation, report, baseline.has_value());

  if (reporter.wanted()) addFindings(reporter, report, invocation.limits);
  if (invocation.format == Format::AsMarkdown)
    streams.out << provenanceToMarkdown(reporter.gathered());
  reporter.writePage();
  if (proofs) writeProofs(report, *proofs);
  if (report.count(audit::Severity::Error) + report.count(audit::Severity::Warning) > 0) {
    return ExitStatus::Failed;
  }
  return report.undecided.empty() ? ExitStatus::Answered : ExitStatus::Unknown;
}

}  // namespace

ExitStatus runAudit(const Invocation& invocation, const Streams& streams) {
  if (!invocation.arguments.empty()) {
    throw InputError(
        fmt::format("unexpected argument {}; give data with --data, and rooms with --only",
                    quote(invocation.arguments.front())));
  }
  return finish(invocation, streams, [&](const audit::Request& request) {
    return auditData(invocation.data.empty() ? defaultData() : invocation.data, request);
  });
}

ExitStatus runDiff(const Invocation& invocation, const Streams& streams) {
  const std::vector<std::string>& versions = invocation.arguments;
  if (versions.size() != 2) {
    throw InputError("diff needs two versions, each a folder or DIR@REV; see smtroid diff --help");
  }
  return finish(invocation, streams, [&](const audit::Request& request) {
    return diffData(invocation.data, versions[0], versions[1], request);
  });
}

}  // namespace smtroid
