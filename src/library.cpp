#include <algorithm>
#include <sstream>

#include "include/smtroid/smtroid.h"
#include "queries/checker.h"
#include "queries/result.h"
#include "src/formats/json/result_json.h"
#include "src/formats/json/written_json.h"
#include "src/formats/text/report_text.h"
#include "src/report/answer_entry.h"
#include "src/version.h"

namespace smtroid {
namespace {

Reply::Verdict publicVerdict(Verdict verdict) {
  if (verdict == Verdict::Unknown) return Reply::Verdict::Unknown;
  return verdict == Verdict::Yes ? Reply::Verdict::Yes : Reply::Verdict::No;
}

}  // namespace

struct Logic::State : Checker {
  using Checker::Checker;
};

Logic::Logic(const std::vector<std::string>& data) : Logic(data, Options()) {}

Logic::Logic(const std::vector<std::string>& data, const Options& options)
    : state_(std::make_unique<State>(
          data, Limits{options.timeoutSeconds, std::max(options.threads, 1U), options.cancelled})) {
}

Logic::Logic(Logic&& other) noexcept = default;
Logic& Logic::operator=(Logic&& other) noexcept = default;
Logic::~Logic() = default;

Reply Logic::ask(const std::string& query) {
  const Result result = state_->ask({parseUserJson(query)});
  JsonWriter writer;
  std::ostringstream json;
  writer.write(resultToJson(result, {}, &writer), 0, json);
  return {publicVerdict(result.verdict()), entryToText(report::entryOf(result, {.verbose = true})),
          std::move(json).str()};
}

std::string Logic::version() { return versionLine(); }

}  // namespace smtroid
