#include "src/cli/reporter.h"

#include <algorithm>
#include <ostream>

#include "queries/result.h"
#include "src/formats/html/html.h"
#include "src/formats/html/map_json.h"
#include "src/formats/markdown/report_markdown.h"
#include "src/report/answer_entry.h"
#include "src/report/provenance.h"
#include "src/version.h"

namespace smtroid::report {
namespace {

/// A page of thousands of answers must still open at once, so past this many only those that went
/// wrong keep their evidence.
constexpr std::size_t kMostFilledIn = 200;

}  // namespace

Reporter::Reporter(const Invocation& invocation) : invocation_(invocation) {
  if (!invocation.htmlFile.empty()) page_.emplace(invocation.htmlFile);
}

void Reporter::add(const Result& result) {
  if (!wanted()) return;
  const bool hasRoom = standingOf(result) != Standing::Answered || ++filledIn_ <= kMostFilledIn;
  Entry entry =
      hasRoom ? entryOf(result, invocation_.rendering) : outlineOf(result, invocation_.rendering);
  if (hasRoom) {
    entry.map = mapOf(result.question.scenario, *result.question.game);
  } else {
    entry.remarks.emplace_back("Note", "the report is long, so this answer's evidence is left out");
  }
  add(std::move(entry), result.data);
}

void Reporter::add(Entry entry, const std::vector<std::string>& sources) {
  if (!wanted()) return;
  if (!sources.empty()) citationsFor(sources).complete(entry);
  report_.entries.push_back(std::move(entry));
}

std::string Reporter::markdownOf(const Result& result, const std::string& input) {
  Entry entry = entryOf(result, invocation_.rendering);
  citationsFor(result.data).complete(entry);
  const std::string piped = "printf '%s\\n' " + shellWord(input) + " | " + command();
  return reportToMarkdown({"", piped, versionLine(), report_.data, {std::move(entry)}},
                          InFull::All);
}

const Report& Reporter::gathered(const std::string& summary) {
  std::ranges::stable_sort(report_.entries, {}, &Entry::standing);
  report_.summary = summary;
  report_.command = command();
  report_.version = versionLine();
  return report_;
}

void Reporter::writePage(const std::string& summary) {
  if (!page_) return;
  page_->write(reportToHtml(gathered(summary)));
  page_->commit();
}

void Reporter::finish(const Streams& streams, const std::string& summary) {
  const InFull inFull = invocation_.rendering.verbose ? InFull::All : InFull::WhatWentWrong;
  if (invocation_.format == Format::AsMarkdown)
    streams.out << reportToMarkdown(gathered(summary), inFull);
  writePage(summary);
}

Citations& Reporter::citationsFor(const std::vector<std::string>& sources) {
  Citations& citations = citations_.try_emplace(sources, sources).first->second;
  for (const DataFolder& folder : citations.folders()) {
    if (std::ranges::count(report_.data, folder.name, &Labelled::value_type::first) == 0)
      report_.data.emplace_back(folder.name, revisionOf(folder));
  }
  return citations;
}

std::shared_ptr<const std::string> Reporter::mapOf(const Scenario& scenario, const Game& game) {
  if (!page_ || invocation_.rendering.spoilers == Spoilers::None) return nullptr;
  if (scenario.world == mappedWorld_) return map_;
  mappedWorld_ = scenario.world;
  std::string map = mapToJson(*mappedWorld_, game.atlas().get());
  if (!map_ || *map_ != map) map_ = std::make_shared<const std::string>(std::move(map));
  return map_;
}

std::string Reporter::command() const {
  std::vector<std::string> words = invocation_.words;
  words.insert(words.begin(), invocation_.command);
  // The reader's environment and current folder are not ours.
  const std::vector<std::string> chosen = defaultData();
  if (invocation_.data.empty() && citations_.size() == 1 && citations_.contains(chosen)) {
    for (const std::string& source : chosen)
      words.insert(std::ranges::find(words, "--"), {"--data", source});
  }
  return commandFor(words, invocation_.rendering.spoilers);
}

}  // namespace smtroid::report
