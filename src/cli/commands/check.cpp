// `check`. A bad query or file is reported, and the others are still answered.
#include <fmt/core.h>

#include <map>
#include <ostream>
#include <set>

#include "queries/result.h"
#include "region/support/error.h"
#include "src/cli/commands/commands.h"
#include "src/cli/reporter.h"
#include "src/formats/json/result_json.h"
#include "src/formats/smtlib/proof_file.h"
#include "src/formats/text/result_text.h"
#include "src/formats/text/text_block.h"

namespace smtroid {
namespace {

class CheckRun {
 public:
  CheckRun(const Invocation& invocation, const Streams& streams)
      : invocation_(invocation),
        streams_(streams),
        proofs_(invocation.proofFile),
        reporter_(invocation) {}

  ExitStatus run() {
    for (const std::string& path : invocation_.arguments) {
      guarded([&] { checkFile(path); });
    }
    guarded([&] { proofs_.finish(); });
    guarded([&] { reporter_.finish(streams_, totals()); });
    if (invocation_.format == Format::AsJson) streams_.out << resultsDocument(results_);
    if (invocation_.format == Format::AsText) writeTotals();
    ExitStatus status = ExitStatus::Answered;
    for (const auto& [seen, count] : counts_) status = worse(status, seen);
    return status;
  }

 private:
  template <class Action>
  void guarded(Action action) {
    try {
      action();
    } catch (const InputError& error) {
      complain(streams_, error.what());
      reporter_.addBadInput(error.what());
      ++counts_[ExitStatus::BadInput];
    }
  }

  void checkFile(const std::string& path) {
    const QueryFile file = QueryFile::read(path);
    if (!checker_ || (invocation_.data.empty() && file.data != named_)) {
      checker_.reset();
      checker_.emplace(within(path, [&] { return invocation_.load(streams_, file.data); }));
      named_ = file.data;
    }
    if (invocation_.format == Format::AsText) {
      streams_.out << printable(fmt::format("{}, on {}", path, describeData(checker_->sources())))
                   << '\n';
    }
    std::size_t done = 0;
    for (Query query : file.queries) {
      streams_.progress("Queries answered", done++, file.queries.size());
      query.defaults.update(withAbsolutePaths(invocation_.keys));
      guarded([&] { record(checker_->ask(query, invocation_.extras())); });
    }
  }

  /// A file named by a flag is relative to the current folder, not to the query file.
  static Json withAbsolutePaths(Json keys) {
    for (const char* key : {"seed", "skill"}) {
      std::error_code ignored;
      if (keys.contains(key) && keys[key].is_string() &&
          std::filesystem::is_regular_file(asString(keys[key]), ignored)) {
        keys[key] = std::filesystem::absolute(asString(keys[key])).string();
      }
    }
    return keys;
  }

  void record(const Result& result) {
    ++counts_[statusOf(result)];
    proofs_.add(result);
    reporter_.add(result);
    if (invocation_.format == Format::AsJson)
      results_.push_back(resultToJson(result, invocation_.rendering));
    if (invocation_.format != Format::AsText) return;
    streams_.out << resultToSummary(result, invocation_.rendering);
    if (invocation_.verbose) {
      streams_.out << '\n' << resultToText(result, invocation_.rendering) << '\n';
    } else {
      for (const std::string& caveat : result.caveats()) caveats_.insert(caveat);
    }
    streams_.out.flush();
  }

  std::string totals() const {
    const auto count = [&](ExitStatus status) {
      return counts_.contains(status) ? counts_.at(status) : 0;
    };
    return fmt::format("{} answered as expected, {} failed, {} unknown, {} with bad input",
                       count(ExitStatus::Answered), count(ExitStatus::Failed),
                       count(ExitStatus::Unknown), count(ExitStatus::BadInput));
  }

  void writeTotals() {
    TextBlock block;
    for (const std::string& caveat : caveats_) block.line("Caveat: {}", caveat);
    block.heading("{}", totals());
    streams_.out << block.text();
  }

  const Invocation& invocation_;
  const Streams& streams_;
  ProofFile proofs_;
  report::Reporter reporter_;
  std::optional<Checker> checker_;
  /// The data that the file which `checker_` was loaded for names.
  std::vector<std::string> named_;
  Json results_ = Json::array();
  std::map<ExitStatus, int> counts_;
  std::set<std::string> caveats_;
};

}  // namespace

ExitStatus runCheck(const Invocation& invocation, const Streams& streams) {
  if (invocation.arguments.empty()) throw InputError("check needs a query file");
  return CheckRun(invocation, streams).run();
}

}  // namespace smtroid
