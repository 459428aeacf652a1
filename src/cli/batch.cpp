#include "src/cli/batch.h"

#include <ostream>

#include "region/support/error.h"
#include "src/formats/json/result_json.h"
#include "src/formats/text/text_block.h"

namespace smtroid {

using report::Standing;

void Batch::attempt(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    complain(streams, error.what());
    reporter.add({.statement = error.what(), .standing = Standing::BadInput}, {});
    ++counts[Standing::BadInput];
  }
}

void Batch::announce(const std::string& path, const std::vector<std::string>& sources) const {
  if (invocation.format == Format::AsText)
    streams.out << printable(path + ", on " + report::describeData(sources)) << '\n';
}

ExitStatus Batch::finish(std::string_view wentWell) {
  const auto totals = [&] {
    return fmt::format("{} {}, {} failed, {} unknown, {} with bad input",
                       counts[Standing::Answered], wentWell, counts[Standing::Failed],
                       counts[Standing::Unknown], counts[Standing::BadInput]);
  };
  attempt([&] { proofs.finish(); });
  attempt([&] { reporter.finish(streams, totals()); });
  if (invocation.format == Format::AsJson) writeResults(results, streams.out, writer);
  if (invocation.format == Format::AsText) streams.out << '\n' << totals() << '\n';
  const auto worst = std::ranges::find_if(counts, [](const auto& one) { return one.second > 0; });
  return statusOf(worst == counts.end() ? Standing::Answered : worst->first);
}

}  // namespace smtroid
