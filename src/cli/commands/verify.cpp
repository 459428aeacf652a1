// `verify`. A bad file or result is reported, and the others are still verified.
#include <fmt/core.h>

#include <array>
#include <istream>
#include <iterator>
#include <ostream>

#include "queries/verification.h"
#include "queries/verify/saved_results.h"
#include "region/io/text_file.h"
#include "region/support/error.h"
#include "src/cli/batch.h"
#include "src/cli/commands/commands.h"
#include "src/formats/json/result_json.h"
#include "src/formats/text/report_text.h"
#include "src/report/checked.h"

namespace smtroid {
namespace {

/// In the order of Verification::Method.
constexpr std::array<const char*, 4> kMethodKeys = {"route", "invariant", "asked again",
                                                    "evidence"};

Json toJson(const Verification& outcome, const std::string& file) {
  Json json = {{"name", outcome.name}, {"ask", "verify"}, {"verdict", nameOf(outcome.holds)}};
  if (outcome.holds != Verdict::Yes) json["reason"] = outcome.cause;
  if (outcome.step) json["step"] = *outcome.step;
  json["file"] = file;
  json["method"] = kMethodKeys[indexOf(outcome.method)];
  json["savedVerdict"] = nameOf(outcome.saved);
  if (outcome.now) json["verdictNow"] = nameOf(*outcome.now);
  if (!outcome.unchecked.empty()) json["unchecked"] = outcome.unchecked;
  json["query"] = outcome.query;
  return json;
}

void record(const Verification& outcome, const std::string& path, const Checker& checker,
            Batch& batch) {
  const report::Entry entry = report::checked::verification(outcome);
  const Format format = batch.invocation.format;
  ++batch.counts[entry.standing];
  if (outcome.holds == Verdict::Yes) batch.proofs.add(*outcome.checked);
  batch.reporter.add(entry, checker.sources());
  if (format == Format::AsJson) batch.results.push_back(toJson(outcome, path));
  if (format == Format::AsText) batch.streams.out << verdictToText(entry) << std::flush;
}

void verifyFile(const std::string& path, Checker& checker, Batch& batch) {
  const Streams& streams = batch.streams;
  streams.progress("");
  std::string text =
      path == "-" ? std::string(std::istreambuf_iterator<char>(streams.in), {}) : readFile(path);
  const auto saved = within(path, [&] { return parseSavedResults(std::move(text)); });
  const VerifyRequest request{
      .changes = batch.invocation.keys,
      .verdictOnly = batch.invocation.options.contains("verdict"),
      .toJson = [](const Result& result) { return resultToJson(result, {}); }};
  batch.announce(path, checker.sources());
  for (std::size_t at = 0; at < saved.size(); ++at) {
    streams.progress("Results verified", at, saved.size());
    batch.attempt([&] {
      const Verification outcome = within(fmt::format("{}: result {}", path, at + 1),
                                          [&] { return verify(checker, saved[at], request); });
      record(outcome, path, checker, batch);
    });
  }
}

}  // namespace

ExitStatus runVerify(const Invocation& invocation, const Streams& streams) {
  if (invocation.arguments.empty()) {
    throw InputError("verify needs a file of results, as --format json prints them");
  }
  if (invocation.rendering.spoilers != Spoilers::All) {
    throw InputError("verify names what is wrong with a route, so it cannot keep to --spoilers");
  }
  Batch batch{invocation, streams};
  Checker checker = invocation.load(streams);
  for (const std::string& path : invocation.arguments)
    batch.attempt([&] { verifyFile(path, checker, batch); });
  return batch.finish("held");
}

}  // namespace smtroid
