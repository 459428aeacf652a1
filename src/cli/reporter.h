// `--html FILE` and `--format markdown`: gathers a command's answers, and writes them at the end.
#pragma once

#include <map>
#include <memory>

#include "src/cli/invocation.h"
#include "src/formats/output_file.h"
#include "src/report/citations.h"
#include "src/report/report.h"

namespace smtroid::report {

class Reporter {
 public:
  /// It does nothing unless the invocation asks for either. Throws an InputError if the page cannot
  /// be written, before any work is spent on it.
  explicit Reporter(const Invocation& invocation);

  bool wanted() const { return page_ || invocation_.format == Format::AsMarkdown; }

  void add(const Result& result);
  /// An entry that is no query's answer, about the data of `sources`, if it has any.
  void add(Entry entry, const std::vector<std::string>& sources);
  /// For an entry to show. Null without a page, and where the map would be a spoiler.
  std::shared_ptr<const std::string> mapOf(const Scenario& scenario, const Game& game);

  /// The report names every folder that has been asked for here, with its revision.
  Citations& citationsFor(const std::vector<std::string>& sources);

  /// A report of this result alone, which is not kept. `input` is what the command reads on stdin.
  std::string markdownOf(const Result& result, const std::string& input);
  /// Throws an InputError if the page could not be written.
  void writePage(const std::string& summary);
  /// Writes the page, and prints the Markdown. A `summary` makes the report a list of answers.
  void finish(const Streams& streams, const std::string& summary = "");

 private:
  /// The report so far, with what went wrong first.
  const Report& gathered(const std::string& summary);
  std::string command() const;

  const Invocation& invocation_;
  std::optional<OutputFile> page_;
  Report report_;
  std::map<std::vector<std::string>, Citations> citations_;
  std::shared_ptr<const World> mappedWorld_;
  std::shared_ptr<const std::string> map_;
  /// How many answers that went well have their evidence in the report.
  std::size_t filledIn_ = 0;
};

}  // namespace smtroid::report
