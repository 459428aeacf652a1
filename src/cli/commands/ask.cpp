// The single-question commands. Their flags become a query, which goes the same way as one in a
// file.
#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "queries/core/ask.h"
#include "queries/result.h"
#include "region/support/error.h"
#include "src/cli/commands/commands.h"
#include "src/cli/flag_values.h"
#include "src/cli/reporter.h"
#include "src/formats/json/result_json.h"
#include "src/formats/smtlib/proof_file.h"
#include "src/formats/text/report_text.h"
#include "src/formats/text/text_block.h"
#include "src/report/answer_entry.h"

namespace smtroid {

namespace {

/// Parts of an answer that is slow to come go to stderr as they are found.
Listener listenerFor(const Invocation& invocation, const Streams& streams) {
  if (streams.console == nullptr || invocation.rendering.spoilers != Spoilers::All) return {};
  return
      [&streams, quiet = Deadline(0.25), unsaid = std::string()](const std::string& line) mutable {
        unsaid += printable(line) + '\n';
        if (quiet.passed()) streams.errors << std::exchange(unsaid, {}) << std::flush;
      };
}

}  // namespace

ExitStatus runAsk(const Invocation& invocation, const Streams& streams) {
  const Ask& ask = findAsk(invocation.command);
  Json keys = {{"ask", ask.name}};
  for (const std::string& argument : invocation.arguments) {
    const std::string key(ask.argument);
    if (key.empty() || keys.contains(key) || invocation.keys.contains(key)) {
      throw InputError(fmt::format("unexpected argument {}; put a name that has spaces in quotes",
                                   quote(argument)));
    }
    keys[key] = within(key, [&] { return flagValue(QueryKey::Form::Text, {argument}); });
  }
  keys.update(invocation.keys);
  if (ask.argumentRequired && !keys.contains(ask.argument)) {
    throw InputError(fmt::format("{0} needs {1}; see smtroid {0} --help", ask.name,
                                 ask.argument == "to" ? "a place, a flag or an item" : "a lock"));
  }

  report::Reporter reporter(invocation);
  ProofFile proofs(invocation.proofFile);
  Checker checker = invocation.load(streams);
  streams.progress("Searching and proving");
  const Result result = checker.ask({keys}, invocation.extras(listenerFor(invocation, streams)));
  if (invocation.format == Format::AsText)
    streams.out << entryToText(report::entryOf(result, invocation.rendering));
  if (invocation.format == Format::AsJson) {
    JsonWriter writer;
    writeResults(Json::array({resultToJson(result, invocation.rendering, &writer)}), streams.out,
                 writer);
  }
  reporter.add(result);
  reporter.finish(streams);
  proofs.add(result);
  proofs.finish();
  return statusOf(report::standingOf(result));
}

}  // namespace smtroid
