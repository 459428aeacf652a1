// What a bug report and a page both show, already in words and with the spoilers left out. The two
// renderers know nothing of the kinds of question.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace smtroid::report {

using Texts = std::vector<std::string>;
using Labelled = std::vector<std::pair<std::string, std::string>>;

/// A room, or a node of it, by their ids in the data.
struct Position {
  int room = 0;
  std::optional<int> node{};
};

/// Where the data defines something. Either part may be unknown: empty, or 0.
struct Source {
  std::string file;
  int line = 0;
};

/// "file:line".
inline std::string citationOf(const Source& source) {
  return source.line == 0 ? source.file : source.file + ":" + std::to_string(source.line);
}

struct Step {
  int room = 0;
  int from = 0;
  int to = 0;
  std::string roomName;
  /// "Left Door → Item". Either this or the strat may be empty.
  std::string way;
  std::string strat;
  std::string note;
  Source source;
  Texts items;
  Texts tricks;
  /// How the player is, what is gained, and what is spent.
  Texts effects;
  /// A pickup or a boss; empty for most steps.
  std::string milestone;
  /// After the step, one for each of the entry's gauges. Empty where they would be spoilers.
  std::vector<int> levels;
  /// It only passes through a door, so a reader can skip it.
  bool quiet = false;
};

/// "Left Door → Item: Base".
inline std::string titleOf(const Step& step) {
  return step.way + (step.way.empty() || step.strat.empty() ? "" : ": ") + step.strat;
}

struct Route {
  std::string title;
  std::vector<Step> steps{};
  /// The levels before the first step. Empty if they are not known.
  std::vector<int> start{};
};

/// How a row is marked on the map.
enum class Mark { None, Open, Blocked, Warning, Note };

struct Row {
  std::string text;
  std::string detail{};
  Mark mark = Mark::None;
  std::optional<Position> at{};
  Source source{};
  /// What it can be filtered by, such as {"severity", "error"}.
  Labelled facets{};
  /// Which of the entry's routes leads there.
  std::optional<std::size_t> route{};
};

struct Section {
  std::string title;
  std::vector<Row> rows{};
  /// A table, with the names of its columns first.
  std::vector<Texts> table{};
  /// Bulky, and beside the point of a bug report.
  bool aside = false;
};

struct Gauge {
  std::string name;
  /// Running out of all such gauges is fatal.
  bool vital = false;
};

/// From the worst down, which is the order that entries are shown in.
enum class Standing { BadInput, Failed, Unknown, Answered };

/// One answer.
struct Entry {
  std::string name{};
  /// "yes", "no" or "unknown"; empty if nothing was asked.
  std::string verdict{};
  std::string statement{};
  Standing standing = Standing::Answered;
  /// Why it is unknown, how it differs from what was expected, and caveats.
  Labelled remarks{};
  Labelled assumed{};
  std::vector<Section> sections{};
  std::vector<Route> routes{};
  std::vector<Gauge> gauges{};
  /// The nodes that a proof leaves within reach, and what to call them.
  std::vector<Position> reached{};
  std::string reachedLabel{};
  /// As JSON. Entries about the same rooms share it. Null if there is none to show.
  std::shared_ptr<const std::string> map{};
};

struct Report {
  /// The totals of a command that gives many answers; empty if it gives one.
  std::string summary;
  /// For a shell, to get the same again.
  std::string command;
  std::string version;
  /// Each folder of data, and its revision.
  Labelled data;
  std::vector<Entry> entries;
};

}  // namespace smtroid::report
