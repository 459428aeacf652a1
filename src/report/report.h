// What the terminal, a bug report and the page all show: already in words, and with the spoilers
// left out. The printers in src/formats know nothing of the kinds of question.
#pragma once

#include <memory>
#include <optional>

#include "src/report/words.h"

namespace smtroid::report {

using Labelled = std::vector<std::pair<std::string, std::string>>;

/// A room, or a node of it, by their ids in the data.
struct Position {
  int room = 0;
  std::optional<int> node{};
};

/// Where the data defines something. Each part may be unknown: empty, or 0.
struct Source {
  std::string file{};
  /// The JSON pointer from which Citations finds the line.
  std::string pointer{};
  int line = 0;
};

struct Step {
  int room = 0;
  int from = 0;
  int to = 0;
  std::string roomName{};
  /// It stands over this step and those that follow. Empty for most steps.
  std::string heading{};
  /// Where it starts and, if it moves, where it ends.
  Texts way{};
  std::string strat{};
  /// Its id in the data.
  std::optional<int> stratId{};
  std::string note{};
  Source source{};
  /// How the player is, such as {"age", "adult"}.
  Labelled modes{};
  Texts items{};
  Texts tricks{};
  /// What is gained, and what is spent.
  Texts effects{};
  /// A pickup or a boss; empty for most steps.
  std::string milestone{};
  /// After the step, one for each of the route's gauges.
  std::vector<int> levels{};
  /// It only passes through a door, so a reader can skip it.
  bool quiet = false;
};

struct Gauge {
  std::string name;
  /// Running out of all such gauges is fatal.
  bool vital = false;
};

struct Route {
  std::vector<Step> steps{};
  std::vector<Gauge> gauges{};
  /// The levels before the first step.
  std::vector<int> start{};
  /// It says only where to go, and has no strats and no levels.
  bool placesOnly = false;
};

/// How a row is marked on the map.
enum class Mark { None, Open, Blocked, Warning, Note };

struct Row {
  std::string text{};
  /// Both go before the text, in columns. Rows that follow each other may share a number.
  std::optional<std::size_t> number{};
  std::string label{};
  Texts details{};
  Mark mark = Mark::None;
  std::vector<Position> at{};
  Source source{};
  /// What it can be filtered by, such as {"severity", "error"}.
  Labelled facets{};
  /// Which of the entry's sections has the route that leads there.
  std::optional<std::size_t> route{};
  /// "and" or "or": how it goes with the row before it.
  std::string link{};
  /// Text puts it over this row and those that follow with the same.
  std::string group{};
  /// The text is a heading for the details, so none of them joins it on its line.
  bool detailsBelow = false;
};

/// What is bulky and adds little goes only to the formats that have room for it.
enum class Shown { Everywhere, InMarkdownAndPage, OnPage, InText };

/// It has rows, or a route, or else its title says all. One without a title is not shown.
struct Section {
  std::string title{};
  Shown shown = Shown::Everywhere;
  /// A format that can fold it away does.
  bool aside = false;
  /// The page joins the sections that name the same list, so that one search covers their rows.
  std::string list{};
  std::vector<Row> rows{};
  /// In a format that has tables, it replaces the numbered rows. The columns' names come first.
  std::vector<Texts> table{};
  Route route{};
};

/// From the worst down, which is the order that entries are shown in.
enum class Standing { BadInput, Failed, Unknown, Answered };

/// One answer.
struct Entry {
  std::string name{};
  /// Such as "yes"; empty if nothing was asked.
  std::string verdict{};
  std::string statement{};
  Standing standing = Standing::Answered;
  /// The query says what it expects.
  bool expects = false;
  /// What went wrong, if anything did, and then the caveats.
  Labelled remarks{};
  Labelled assumed{};
  std::vector<Section> sections{};
  /// Empty unless it was asked for.
  std::string time{};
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

/// "file:line".
std::string citationOf(const Source& source);
/// "Left Door -> Item: Base".
std::string titleOf(const Step& step);
/// "with Morph; tricks: canMockball; energy 99 -> 30", or empty.
std::string notesOf(const Step& step);
/// "3. Morph: Antenna Hut/Item", for a format without columns.
std::string lineOf(const Row& row);
/// "yes: you can beat the game."
std::string headlineOf(const Entry& entry);

}  // namespace smtroid::report
