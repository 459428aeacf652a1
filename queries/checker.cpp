#include "queries/checker.h"

#include <fmt/core.h>

#include <cstdlib>
#include <sstream>
#include <utility>

#include "queries/asks.h"
#include "queries/core/memory.h"
#include "queries/expectation.h"
#include "region/io/data_sources.h"
#include "region/support/error.h"

namespace smtroid {

Checker::Checker(const std::vector<std::string>& sources, Limits limits)
    : Checker(openAll(sources), limits) {}

Checker::Checker(const std::vector<DataFolder>& folders, Limits limits)
    : limits_(limits), memory_(std::make_shared<Memory>()) {
  if (folders.empty()) throw InputError("no data was given");
  const Stopwatch watch(loadSeconds_);
  for (const DataFolder& folder : folders) sources_.push_back(folder.name);
  game_ = loadGame(folders, limits.jobs);
}

Result Checker::ask(const Query& query, const Listener& onFound) {
  return query.origin.empty() ? answer(query, onFound)
                              : within(query.origin, [&] { return answer(query, onFound); });
}

Result Checker::answer(const Query& query, const Listener& onFound) {
  Timing timing{std::exchange(loadSeconds_, 0)};
  Question question = [&] {
    const Stopwatch watch(timing.load);
    return Question::resolve(query, *game_);
  }();
  const Ask& ask = findAsk(question.ask);
  if (ask.argumentRequired && !question.keys.contains(ask.argument)) {
    throw InputError(fmt::format("{} needs {}", ask.name, quote(ask.argument)));
  }

  memory_->turnTo(question.scenario.world);
  Effort effort{Deadline(limits_.timeoutSeconds, limits_.cancelled),
                limits_.jobs,
                true,
                timing,
                limits_.engine,
                memory_.get(),
                onFound};
  readKey(question.keys, "certify", [&](const Json& value) { effort.certify = asBool(value); });
  Answer answer = ask.answer(question, effort);
  Result result{std::move(question), std::move(answer), sources_, std::nullopt, effort.timing};
  readKey(result.question.keys, "expect",
          [&](const Json& expect) { result.expectation = compare(result, expect); });
  return result;
}

std::vector<std::string> defaultData() {
  const char* variable = std::getenv("SMTROID_DATA");
  const std::string named = variable == nullptr ? "" : variable;
  if (named == kDemoData) return {named};
  std::vector<std::string> sources;
  std::istringstream folders(named);
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (!folder.empty()) sources.push_back(folder);
  }
  if (sources.empty()) sources.emplace_back(looksLikeData(".") ? "." : kDemoData);
  return sources;
}

}  // namespace smtroid
