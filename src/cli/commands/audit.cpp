// `audit` and `diff`.
#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "queries/review/review.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "solver/smt/smtlib.h"
#include "src/cli/baseline.h"
#include "src/cli/commands/commands.h"
#include "src/cli/reporter.h"
#include "src/formats/json/findings_json.h"
#include "src/formats/json/result_json.h"
#include "src/formats/output_file.h"
#include "src/formats/sarif/sarif.h"
#include "src/formats/smtlib/proof_file.h"
#include "src/formats/text/report_text.h"
#include "src/report/findings.h"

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
          },
          invocation.keys.value("skill", Json()),
          invocation.keys.value("seed", Json())};
}

void writeProofs(const audit::Report& report, OutputFile& file) {
  file.write(smtComment(
      "Proofs of findings, written by smtroid. They hold if a solver prints only unsat."));
  for (const audit::Finding& finding : report.findings) {
    if (!finding.proof && !finding.locations) continue;
    file.write("\n" +
               smtComment(fmt::format("{}: {}", report::subjectOf(finding), finding.message)));
    if (finding.proof) file.write(finding.proof->script);
    if (!finding.locations) continue;
    for (const Evidence& evidence : finding.locations->evidence) file.write(scriptOf(evidence));
  }
  if (report.reachability && report.reachability->proof.obligations > 0) {
    file.write("\n" + report.reachability->proof.script);
  }
  file.commit();
}

/// The worst findings come first, and the page has the map of their data.
void addToReport(report::Reporter& reporter, report::Entry entry, const audit::Report& findings,
                 const Invocation& invocation) {
  std::ranges::stable_sort(entry.sections.front().rows, {}, &report::Row::mark);
  if (!findings.oldData.empty() && invocation.format == Format::AsMarkdown) {
    entry = report::commentOn(findings, invocation.rendering);
  }
  if (!findings.oldData.empty()) reporter.citationsFor(findings.oldData);
  try {
    if (!invocation.htmlFile.empty()) {
      Checker checker(findings.data, invocation.limits);
      entry.map = reporter.mapOf(checker.game().prepare({}), checker.game());
    }
  } catch (const InputError& error) {
    entry.remarks.emplace_back("No map, since the data does not load", error.what());
  }
  reporter.add(std::move(entry), findings.data);
}

/// Whatever can be wrong with the flags comes out before the work is done.
ExitStatus finish(const Invocation& invocation, const Streams& streams,
                  const std::function<audit::Report(const audit::Request&)>& work) {
  const std::vector<std::string> paths = valuesOf(invocation, "baseline");
  if (paths.size() > 1) throw InputError("--baseline can be given only once");
  const bool newOnly = invocation.options.contains("new-only");
  if (newOnly && paths.empty()) throw InputError("--new-only needs a --baseline");
  std::optional<Baseline> baseline;
  if (!paths.empty()) within("--baseline", [&] { baseline.emplace(paths.front()); });
  std::optional<OutputFile> proofs;
  if (!invocation.proofFile.empty()) proofs.emplace(invocation.proofFile);
  report::Reporter reporter(invocation);

  audit::Report report = work(requestOf(invocation, streams));
  streams.progress("");
  for (const std::string& warning : report.warnings) complain(streams, "warning: " + warning);
  if (baseline) baseline->markKnown(report);
  if (newOnly && report.countKnown() > 0) {
    std::erase_if(report.findings, [](const audit::Finding& one) { return one.known; });
    report.partial = true;
  }
  const report::Entry entry = report::entryOf(report, invocation.rendering);
  if (invocation.format == Format::AsText) streams.out << diagnosticsToText(entry);
  if (invocation.format == Format::AsJson)
    writeResults(Json::array({findingsToJson(report, invocation.rendering)}), streams.out);
  if (invocation.format == Format::AsSarif)
    streams.out << findingsToSarif(report, baseline.has_value());
  if (reporter.wanted()) addToReport(reporter, entry, report, invocation);
  reporter.finish(streams);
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
