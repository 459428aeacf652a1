#include "src/cli/batch.h"

#include <ostream>

#include "region/support/error.h"
#include "src/formats/json/result_json.h"
#include "src/formats/text/text_block.h"

namespace smtroid {

using report::Standing;

Batch::Batch(const Invocation& invocation, const Streams& streams)
    : proofs(invocation.proofFile),
      reporter(invocation),
      invocation_(invocation),
      streams_(streams) {}

void Batch::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    complain(streams_, error.what());
    reporter.add({.statement = error.what(), .standing = Standing::BadInput}, {});
    count(Standing::BadInput);
  }
}

void Batch::announce(const std::string& path, const std::vector<std::string>& sources) const {
  if (invocation_.format == Format::AsText)
    streams_.out << printable(path + ", on " + report::describeData(sources)) << '\n';
}

ExitStatus Batch::finish(std::string_view wentWell) {
  const auto totals = [&] {
    auto counts = counts_;
    return fmt::format("{} {}, {} failed, {} unknown, {} with bad input",
                       counts[Standing::Answered], wentWell, counts[Standing::Failed],
                       counts[Standing::Unknown], counts[Standing::BadInput]);
  };
  attempt([&] { proofs.finish(); });
  attempt([&] { reporter.finish(streams_, totals()); });
  if (invocation_.format == Format::AsJson) streams_.out << resultsDocument(results);
  if (invocation_.format == Format::AsText) streams_.out << '\n' << totals() << '\n';
  return statusOf(counts_.empty() ? Standing::Answered : counts_.begin()->first);
}

}  // namespace smtroid
