// `verify`. A bad file or result is reported, and the others are still verified.
#include <fmt/core.h>

#include <array>
#include <istream>
#include <iterator>
#include <map>
#include <ostream>

#include "region/io/text_file.h"
#include "region/support/error.h"
#include "src/cli/commands/commands.h"
#include "src/cli/reporter.h"
#include "src/formats/json/result_json.h"
#include "src/formats/text/result_text.h"
#include "src/formats/text/text_block.h"
#include "src/verify/saved_results.h"
#include "src/verify/verification.h"

namespace smtroid {
namespace {

struct MethodWords {
  const char* key;
  const char* held;
  const char* failed;
};
constexpr std::array<MethodWords, 3> kMethods = {{
    {"route", "its route was replayed", "The saved route no longer holds"},
    {"invariant", "Z3 has checked its invariant again", "The saved invariant no longer holds"},
    {"asked again", "asking again gives the same answer", "The saved answer no longer holds"},
}};

Json toJson(const Verification& outcome, const std::string& file) {
  Json json = {{"name", outcome.name}, {"ask", "verify"}, {"verdict", nameOf(outcome.holds)}};
  if (outcome.holds != Verdict::Yes) json["reason"] = outcome.cause;
  if (outcome.step) json["step"] = *outcome.step;
  json["file"] = file;
  json["method"] = kMethods[indexOf(outcome.method)].key;
  json["savedVerdict"] = nameOf(outcome.saved);
  if (outcome.now) json["verdictNow"] = nameOf(*outcome.now);
  json["query"] = outcome.query;
  return json;
}

std::string toText(const Verification& outcome) {
  const MethodWords& words = kMethods[indexOf(outcome.method)];
  TextBlock block;
  if (outcome.holds == Verdict::Yes) {
    block.line("holds    {}: {}; {}", outcome.name, nameOf(outcome.saved), words.held);
    return block.text();
  }
  if (outcome.holds == Verdict::Unknown) {
    block.line("unknown  {}: {}", outcome.name, outcome.cause);
    return block.text();
  }
  block.line("FAILS    {}: saved as {}", outcome.name, nameOf(outcome.saved));
  block.line("         {}: {}.", words.failed, outcome.cause);
  if (!outcome.now) return block.text();
  if (outcome.now == outcome.saved) {
    block.line("         The verdict itself still holds: asked again, it is {}.",
               nameOf(outcome.saved));
  } else {
    block.line("         Asked again, the verdict is now {}.", nameOf(*outcome.now));
  }
  return block.text();
}

report::Entry toEntry(const Verification& outcome) {
  const MethodWords& words = kMethods[indexOf(outcome.method)];
  report::Entry entry{outcome.name, std::string(nameOf(outcome.holds))};
  if (outcome.holds == Verdict::Yes) {
    entry.statement = fmt::format("the saved {} holds; {}.", nameOf(outcome.saved), words.held);
  } else if (outcome.holds == Verdict::Unknown) {
    entry.statement =
        fmt::format("it is not settled whether the saved {} holds.", nameOf(outcome.saved));
    entry.standing = report::Standing::Unknown;
    entry.remarks = {{"Reason", outcome.cause}};
  } else {
    entry.statement = fmt::format("{}.", words.failed);
    entry.standing = report::Standing::Failed;
    entry.remarks = {{"Failed", outcome.cause}};
    if (outcome.now) entry.remarks.emplace_back("Asked again", nameOf(*outcome.now));
  }
  return entry;
}

class VerifyRun {
 public:
  VerifyRun(const Invocation& invocation, const Streams& streams)
      : invocation_(invocation),
        streams_(streams),
        reporter_(invocation),
        checker_(invocation.load(streams)),
        proofs_(invocation.proofFile) {}

  ExitStatus run() {
    for (const std::string& path : invocation_.arguments) {
      attempt([&] { verifyFile(path); });
    }
    attempt([&] { proofs_.finish(); });
    const std::string totals =
        fmt::format("{} held, {} failed, {} unknown, {} with bad input", counts_[Verdict::Yes],
                    counts_[Verdict::No], counts_[Verdict::Unknown], badInputs_);
    if (invocation_.format == Format::AsJson) streams_.out << resultsDocument(results_);
    if (invocation_.format == Format::AsText) streams_.out << '\n' << totals << '\n';
    attempt([&] { reporter_.finish(streams_, totals); });
    if (badInputs_ > 0) return ExitStatus::BadInput;
    if (counts_[Verdict::No] > 0) return ExitStatus::Failed;
    return counts_[Verdict::Unknown] > 0 ? ExitStatus::Unknown : ExitStatus::Answered;
  }

 private:
  void attempt(const std::function<void()>& action) {
    try {
      action();
    } catch (const InputError& error) {
      ++badInputs_;
      complain(streams_, error.what());
      reporter_.addBadInput(error.what());
    }
  }

  void verifyFile(const std::string& path) {
    streams_.progress("");
    std::string text =
        path == "-" ? std::string(std::istreambuf_iterator<char>(streams_.in), {}) : readFile(path);
    const auto saved = within(path, [&] { return parseSavedResults(std::move(text)); });
    if (invocation_.format == Format::AsText) {
      streams_.out << printable(path + ", on " + describeData(checker_.sources())) << '\n';
    }
    for (std::size_t at = 0; at < saved.size(); ++at) {
      streams_.progress("Results verified", at, saved.size());
      attempt([&] {
        record(within(fmt::format("{}: result {}", path, at + 1),
                      [&] { return verify(checker_, saved[at], invocation_.keys, proofs_); }),
               path);
      });
    }
  }

  void record(const Verification& outcome, const std::string& path) {
    ++counts_[outcome.holds];
    reporter_.add(toEntry(outcome), checker_.sources());
    if (invocation_.format == Format::AsJson) results_.push_back(toJson(outcome, path));
    if (invocation_.format == Format::AsText) streams_.out << toText(outcome) << std::flush;
  }

  const Invocation& invocation_;
  const Streams& streams_;
  report::Reporter reporter_;
  Checker checker_;
  ProofFile proofs_;
  Json results_ = Json::array();
  std::map<Verdict, int> counts_;
  int badInputs_ = 0;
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
