// The randomizer's logic files, parsed: regions with their rules, and the helpers that rules call.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "region/io/data_folder.h"
#include "region/io/json_cursor.h"
#include "region/ocarina/read/rule.h"
#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

/// A location, an event or an exit.
struct Entry {
  std::string_view name;
  const Rule* rule;
  JsonCursor position;
  /// The same, as a JSON pointer into its file.
  std::string pointer;
};

struct Region {
  std::string name;
  JsonCursor position;
  std::string file{};
  std::vector<Entry> locations{};
  std::vector<Entry> events{};
  std::vector<Entry> exits{};
  bool timePasses = false;
  /// Each of these is empty where the file does not give it. The first is a region's name.
  std::string saveWarp{};
  std::string hint{};
  std::string dungeon{};
  /// "DAY" or "DAMPE", where that is the only time that there is.
  std::string providesTime{};
};

struct Helper {
  std::vector<std::string_view> parameters;
  const Rule* rule;
  std::optional<JsonCursor> position{};
};

class Logic {
 public:
  /// Which of the randomizer's two folders of regions.
  enum class Ways { Glitchless, Glitched };

  /// A file of a later folder replaces its namesake. Throws an InputError with the file and line.
  /// The tables must outlive it.
  explicit Logic(const std::vector<DataFolder>& folders, const Tables& tables = ocarina::tables(),
                 Ways ways = Ways::Glitchless);

  const Tables& tables() const { return tables_; }

  /// Whether the files are this game's, by their names.
  static bool isIn(const std::vector<DataFolder>& folders);

  /// Those of the files of regions, with both layouts of each dungeon.
  const Words& fileNames() const { return fileNames_; }
  /// Of a file such as "Deku Tree MQ". There are none if the data lacks it.
  const std::vector<Region>& regionsOf(const std::string& file) const { return files_.at(file); }
  const std::unordered_map<std::string_view, Helper>& helpers() const { return helpers_; }
  /// The identifiers of the events of every file.
  const std::unordered_set<std::string>& events() const { return events_; }
  /// Those that some rule tests.
  const std::set<std::string, std::less<>>& tricks() const { return tricks_; }
  bool mentions(std::string_view name) const { return names_.contains(name); }

 private:
  JsonCursor open(const DataFile& file);
  const Rule* ruleAt(const JsonCursor& value);
  void noteTricks(const Rule& rule);
  std::vector<Entry> readEntries(const JsonCursor& region, std::size_t index, std::string_view key);
  Region readRegion(const JsonCursor& region, std::size_t index);
  void readHelpers(const JsonCursor& root);

  const Tables& tables_;
  Ways ways_;
  Words fileNames_ = {"Overworld", "Bosses"};
  /// Names and rules point into these.
  std::deque<JsonDocument> documents_;
  std::unordered_map<std::string_view, Rule> rules_;
  std::map<std::string, std::vector<Region>> files_;
  std::unordered_map<std::string_view, Helper> helpers_;
  std::unordered_set<std::string> events_;
  std::unordered_set<std::string_view> names_;
  std::set<std::string, std::less<>> tricks_;
};

/// Throws an InputError with the file and line if the tables lack it.
const LocationFacts& factsOf(const Entry& location, const Tables& tables);

/// The name of a dungeon's Master Quest file.
inline std::string masterQuestOf(const std::string& dungeon) { return dungeon + " MQ"; }

}  // namespace smtroid::ocarina
