// `check`. A bad query or file is reported, and the others are still answered.
#include <ostream>
#include <set>

#include "queries/result.h"
#include "region/support/error.h"
#include "src/cli/batch.h"
#include "src/cli/commands/commands.h"
#include "src/cli/heap.h"
#include "src/formats/json/result_json.h"
#include "src/formats/text/report_text.h"
#include "src/formats/text/text_block.h"
#include "src/report/answer_entry.h"

namespace smtroid {
namespace {

class CheckRun {
 public:
  CheckRun(const Invocation& invocation, const Streams& streams)
      : invocation_(invocation), streams_(streams), batch_{invocation, streams} {}

  ExitStatus run() {
    for (const std::string& path : invocation_.arguments) batch_.attempt([&] { checkFile(path); });
    for (const std::string& caveat : caveats_)
      streams_.out << printable("Caveat: " + caveat) << '\n';
    return batch_.finish("answered as expected");
  }

 private:
  void checkFile(const std::string& path) {
    const QueryFile file = QueryFile::read(path);
    if (!checker_ || (invocation_.data.empty() && file.data != named_)) {
      checker_.reset();
      checker_.emplace(within(path, [&] { return invocation_.load(streams_, file.data); }));
      named_ = file.data;
    }
    batch_.announce(path, checker_->sources());
    std::size_t done = 0;
    for (Query query : file.queries) {
      streams_.progress("Queries answered", done++, file.queries.size());
      query.defaults.update(withAbsolutePaths(invocation_.keys));
      const HeapTrimmer trimmer;
      batch_.attempt([&] { record(checker_->ask(query, invocation_.extras())); });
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
    const Rendering& rendering = invocation_.rendering;
    ++batch_.counts[report::standingOf(result)];
    batch_.proofs.add(result);
    batch_.reporter.add(result);
    if (invocation_.format == Format::AsJson)
      batch_.results.push_back(resultToJson(result, rendering, &batch_.writer));
    if (invocation_.format != Format::AsText) return;
    streams_.out << summaryToText(report::outlineOf(result, rendering));
    if (rendering.verbose) {
      streams_.out << '\n' << entryToText(report::entryOf(result, rendering)) << '\n';
    } else {
      for (const std::string& caveat : result.caveats()) caveats_.insert(caveat);
    }
    streams_.out.flush();
  }

  const Invocation& invocation_;
  const Streams& streams_;
  Batch batch_;
  std::optional<Checker> checker_;
  /// The data that the file which `checker_` was loaded for names.
  std::vector<std::string> named_;
  std::set<std::string> caveats_;
};

}  // namespace

ExitStatus runCheck(const Invocation& invocation, const Streams& streams) {
  if (invocation.arguments.empty()) throw InputError("check needs a query file");
  return CheckRun(invocation, streams).run();
}

}  // namespace smtroid
