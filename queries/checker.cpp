#include "queries/checker.h"

#include <cstdlib>
#include <sstream>
#include <utility>

#include "queries/result.h"
#include "queries/search/answers.h"
#include "queries/search/memory.h"
#include "queries/typed_query.h"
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

Result Checker::ask(const Query& query, const Extras& extras) {
  return query.origin.empty() ? answer(query, extras)
                              : within(query.origin, [&] { return answer(query, extras); });
}

Result Checker::answer(const Query& query, const Extras& extras) {
  double loading = std::exchange(loadSeconds_, 0);
  TypedQuery typed = [&] {
    const Stopwatch watch(loading);
    return TypedQuery::read(query, *game_);
  }();
  memory_->turnTo(typed.question);
  Effort effort = limits_.effort();
  effort.certify = typed.question.certify;
  effort.timing.load = loading;
  effort.memory = memory_.get();
  effort.extras = extras;
  Answer answer = std::visit(
      [&](const auto& asked) -> Answer { return answerTo(typed.question, asked, effort); },
      typed.asked);
  Result result{std::move(typed.question),
                std::move(typed.asked),
                std::move(answer),
                std::move(typed.echo),
                sources_,
                std::nullopt,
                effort.timing};
  if (typed.expected) result.expectation = compare(result, *typed.expected);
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
