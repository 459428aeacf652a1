// `serve`: for trackers and randomizers, which ask many questions of one world. No line ends it.
#include <fmt/core.h>

#include <ostream>

#include "queries/core/query_keys.h"
#include "queries/result.h"
#include "region/io/text_lines.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "src/cli/commands/commands.h"
#include "src/cli/heap.h"
#include "src/cli/reporter.h"
#include "src/formats/json/result_json.h"
#include "src/formats/json/written_json.h"
#include "src/formats/smtlib/proof_file.h"

namespace smtroid {
namespace {

class Server {
 public:
  Server(const Invocation& invocation, const Streams& streams)
      : invocation_(invocation),
        reporter_(invocation),
        checker_(invocation.load(streams)),
        proofs_(invocation.proofFile) {
    changeDefaults(invocation.keys);
  }

  /// Null for a line that gets no reply.
  Json replyTo(const TextLines& lines, JsonWriter& writer) {
    Json reply = Json::object();
    try {
      const std::string line = lines.text();
      const std::size_t start = line.find_first_not_of(" \t");
      if (start == std::string::npos || line.compare(start, 2, "//") == 0) return nullptr;
      const Json request = parseUserJson(line);
      if (asObject(request).contains("id")) reply["id"] = request["id"];
      if (!request.contains("defaults")) {
        Json answered = answer(request, writer);
        answered.update(reply);
        return answered;
      }
      readKey(withKnownKeys(request, {"defaults", "id"}), "defaults",
              [&](const Json& changes) { changeDefaults(changes); });
      if (reply.empty()) return nullptr;
      reply["ok"] = true;
    } catch (const std::exception& error) {
      reply["error"] = messageFor(error);
    }
    return reply;
  }

  void finish() {
    proofs_.finish();
    reporter_.writePage(report::counted(answers_, "answer"));
  }

 private:
  Json answer(const Json& request, JsonWriter& writer) {
    const Query query{request, defaults_};
    const Result result = checker_.ask(query, invocation_.extras());
    ++answers_;
    proofs_.add(result);
    if (!invocation_.htmlFile.empty()) reporter_.add(result);
    Json reply = resultToJson(result, invocation_.rendering, &writer);
    if (invocation_.format == Format::AsMarkdown) {
      Json asked = query.merged();
      if (invocation_.rendering.spoilers != Spoilers::All) asked.erase("seed");
      reply["markdown"] = reporter_.markdownOf(result, toLine(asked));
    }
    return reply;
  }

  /// A null takes a default away. Changes that are refused leave the defaults as they were.
  void changeDefaults(const Json& changes) {
    Json changed = defaults_;
    for (const auto& entry : asObject(changes).items()) {
      if (!entry.value().is_null()) continue;
      const Json spelt = withKnownKeys({{entry.key(), true}}, queryKeyNames());
      if (!spelt.empty()) changed.erase(spelt.begin().key());
    }
    const Json given = withKnownKeys(changes, queryKeyNames());
    changed.update(given);
    // This finds a bad seed at the line that names it, and has its world ready for the next.
    if (given.contains("skill") || given.contains("rules") || given.contains("seed")) {
      checker_.game().prepare(setupOf(changed));
    }
    defaults_ = std::move(changed);
  }

  const Invocation& invocation_;
  report::Reporter reporter_;
  Checker checker_;
  ProofFile proofs_;
  Json defaults_ = Json::object();
  std::size_t answers_ = 0;
};

}  // namespace

ExitStatus runServe(const Invocation& invocation, const Streams& streams) {
  if (!invocation.arguments.empty()) {
    throw InputError(fmt::format("unexpected argument {}; serve reads its queries from stdin",
                                 quote(invocation.arguments.front())));
  }
  Server server(invocation, streams);
  const std::atomic<bool>* cancelled = invocation.limits.cancelled;
  const auto wanted = [&] { return streams.out && (cancelled == nullptr || !cancelled->load()); };
  streams.progress("");
  for (TextLines lines(streams.in); wanted() && lines.next();) {
    streams.progress("Searching and proving");
    const HeapTrimmer trimmer;
    JsonWriter writer;
    const Json reply = server.replyTo(lines, writer);
    streams.progress("");
    if (reply.is_null()) continue;
    writer.write(reply, 0, streams.out);
    streams.out << '\n' << std::flush;
  }
  server.finish();
  return ExitStatus::Answered;
}

}  // namespace smtroid
