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

class VerifyRun {
 public:
  VerifyRun(const Invocation& invocation, const Streams& streams)
      : invocation_(invocation),
        streams_(streams),
        batch_(invocation, streams),
        checker_(invocation.load(streams)) {}

  ExitStatus run() {
    for (const std::string& path : invocation_.arguments) batch_.attempt([&] { verifyFile(path); });
    return batch_.finish("held");
  }

 private:
  void verifyFile(const std::string& path) {
    streams_.progress("");
    std::string text =
        path == "-" ? std::string(std::istreambuf_iterator<char>(streams_.in), {}) : readFile(path);
    const auto saved = within(path, [&] { return parseSavedResults(std::move(text)); });
    const VerifyRequest request{
        .changes = invocation_.keys,
        .verdictOnly = invocation_.options.contains("verdict"),
        .toJson = [](const Result& result) { return resultToJson(result, {}); }};
    batch_.announce(path, checker_.sources());
    for (std::size_t at = 0; at < saved.size(); ++at) {
      streams_.progress("Results verified", at, saved.size());
      batch_.attempt([&] {
        record(within(fmt::format("{}: result {}", path, at + 1),
                      [&] { return verify(checker_, saved[at], request); }),
               path);
      });
    }
  }

  void record(const Verification& outcome, const std::string& path) {
    const report::Entry entry = report::checked::verification(outcome);
    batch_.count(entry.standing);
    if (outcome.holds == Verdict::Yes) batch_.proofs.add(*outcome.checked);
    batch_.reporter.add(entry, checker_.sources());
    if (invocation_.format == Format::AsJson) batch_.results.push_back(toJson(outcome, path));
    if (invocation_.format == Format::AsText) streams_.out << verdictToText(entry) << std::flush;
  }

  const Invocation& invocation_;
  const Streams& streams_;
  Batch batch_;
  Checker checker_;
};

}  // namespace

ExitStatus runVerify(const Invocation& invocation, const Streams& streams) {
  if (invocation.arguments.empty()) {
    throw InputError("verify needs a file of results, as --format json prints them");
  }
  if (invocation.rendering.spoilers != Spoilers::All) {
    throw InputError("verify names what is wrong with a route, so it cannot keep to --spoilers");
  }
  return VerifyRun(invocation, streams).run();
}

}  // namespace smtroid
