// `verify`. A bad file or result is reported, and the others are still verified.
#include <fmt/core.h>

#include <array>
#include <istream>
#include <iterator>
#include <map>
#include <ostream>

#include "region/error.h"
#include "region/text_file.h"
#include "src/commands/commands.h"
#include "src/json/result_json.h"
#include "src/text/page.h"
#include "src/text/result_text.h"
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
  Page page;
  if (outcome.holds == Verdict::Yes) {
    page.line("holds    {}: {}; {}", outcome.name, nameOf(outcome.saved), words.held);
    return page.text();
  }
  if (outcome.holds == Verdict::Unknown) {
    page.line("unknown  {}: {}", outcome.name, outcome.cause);
    return page.text();
  }
  page.line("FAILS    {}: saved as {}", outcome.name, nameOf(outcome.saved));
  page.line("         {}: {}.", words.failed, outcome.cause);
  if (!outcome.now) return page.text();
  if (outcome.now == outcome.saved) {
    page.line("         The verdict itself still holds: asked again, it is {}.",
              nameOf(outcome.saved));
  } else {
    page.line("         Asked again, the verdict is now {}.", nameOf(*outcome.now));
  }
  return page.text();
}

class VerifyRun {
 public:
  VerifyRun(const Invocation& invocation, const Streams& streams)
      : invocation_(invocation),
        streams_(streams),
        checker_(invocation.load(streams)),
        proofs_(invocation.proofFile) {}

  ExitStatus run() {
    for (const std::string& path : invocation_.arguments) {
      attempt([&] { verifyFile(path); });
    }
    attempt([&] { proofs_.finish(); });
    if (invocation_.format == Format::AsJson) {
      streams_.out << resultsDocument(results_);
    } else {
      streams_.out << fmt::format("\n{} held, {} failed, {} unknown, {} with bad input\n",
                                  counts_[Verdict::Yes], counts_[Verdict::No],
                                  counts_[Verdict::Unknown], badInputs_);
    }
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
    }
  }

  void verifyFile(const std::string& path) {
    std::string text =
        path == "-" ? std::string(std::istreambuf_iterator<char>(streams_.in), {}) : readFile(path);
    const auto saved = within(path, [&] { return parseSavedResults(std::move(text)); });
    if (invocation_.format != Format::AsJson) {
      streams_.out << printable(path + ", on " + describeData(checker_.sources())) << '\n';
    }
    for (std::size_t at = 0; at < saved.size(); ++at) {
      attempt([&] {
        report(within(fmt::format("{}: result {}", path, at + 1),
                      [&] { return verify(checker_, saved[at], invocation_.keys, proofs_); }),
               path);
      });
    }
  }

  void report(const Verification& outcome, const std::string& path) {
    ++counts_[outcome.holds];
    if (invocation_.format == Format::AsJson) {
      results_.push_back(toJson(outcome, path));
    } else {
      streams_.out << toText(outcome) << std::flush;
    }
  }

  const Invocation& invocation_;
  const Streams& streams_;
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
