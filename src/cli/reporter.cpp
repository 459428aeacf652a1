#include "src/cli/reporter.h"

#include <algorithm>
#include <ostream>

#include "queries/result.h"
#include "src/cli/output_file.h"
#include "src/cli/version.h"
#include "src/formats/html/html.h"
#include "src/formats/html/map_json.h"
#include "src/formats/markdown/report_markdown.h"
#include "src/report/answer_entry.h"
#include "src/report/provenance.h"
#include "src/report/route_reader.h"

namespace smtroid::report {
namespace {

/// A page of thousands of answers must still open at once, so past this many only those that went
/// wrong keep their evidence.
constexpr std::size_t kMostFilledIn = 200;

}  // namespace

Reporter::Reporter(const Invocation& invocation) : invocation_(invocation) {
  if (!invocation.htmlFile.empty()) page_ = std::make_unique<OutputFile>(invocation.htmlFile);
}

Reporter::~Reporter() = default;

void Reporter::add(const Result& result) {
  if (!wanted()) return;
  Entry entry = outlineOf(result, invocation_.rendering);
  Citations& citations = citationsFor(result.data);
  const bool hasRoom = entry.standing != Standing::Answered || ++filledIn_ <= kMostFilledIn;
  if (invocation_.rendering.spoilers != Spoilers::None && hasRoom) {
    fillIn(entry, result, invocation_, citations);
    entry.map = mapOf(result.question.scenario, *result.question.game);
  } else if (!hasRoom) {
    entry.remarks.emplace_back("Note", "the report is long, so this answer's evidence is left out");
  }
  report_.entries.push_back(std::move(entry));
}

void Reporter::addBadInput(const std::string& message) {
  add({"", "", message, Standing::BadInput}, {});
}

void Reporter::add(Entry entry, const std::vector<std::string>& sources) {
  if (!wanted()) return;
  if (!sources.empty()) citationsFor(sources);
  report_.entries.push_back(std::move(entry));
}

void Reporter::add(Entry entry, Checker& checker, const Setup& setup,
                   const std::function<void(Entry&, RouteReader&)>& fill) {
  if (!wanted()) return;
  const Scenario scenario = checker.game().prepare(setup);
  RouteReader reader(scenario, citationsFor(checker.sources()));
  if (invocation_.rendering.spoilers == Spoilers::All) entry.gauges = reader.gauges();
  if (invocation_.rendering.spoilers != Spoilers::None) entry.map = mapOf(scenario, checker.game());
  fill(entry, reader);
  report_.entries.push_back(std::move(entry));
}

std::string Reporter::markdownOf(const Result& result, const std::string& input) {
  Entry entry = outlineOf(result, invocation_.rendering);
  Citations& citations = citationsFor(result.data);
  if (invocation_.rendering.spoilers != Spoilers::None)
    fillIn(entry, result, invocation_, citations);
  const std::string piped = "printf '%s\\n' " + shellWord(input) + " | " + command();
  return reportToMarkdown({"", piped, versionLine(), report_.data, {std::move(entry)}}, false);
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
  if (invocation_.format == Format::AsMarkdown)
    streams.out << reportToMarkdown(gathered(summary), invocation_.verbose);
  writePage(summary);
}

Citations& Reporter::citationsFor(const std::vector<std::string>& sources) {
  std::unique_ptr<Citations>& citations = citations_[sources];
  if (citations) return *citations;
  citations = std::make_unique<Citations>(sources);
  for (const DataFolder& folder : citations->folders()) {
    if (std::ranges::count(report_.data, folder.name, &Labelled::value_type::first) == 0)
      report_.data.emplace_back(folder.name, revisionOf(folder));
  }
  return *citations;
}

std::shared_ptr<const std::string> Reporter::mapOf(const Scenario& scenario, const Game& game) {
  if (!page_ || scenario.world == mappedWorld_) return map_;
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
