// The randomizer's logic files as they are written. Unlike Logic, it asks nothing of the tables, so
// any revision will do.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "queries/review/audit/finding.h"
#include "region/io/data_fault.h"
#include "region/io/data_folder.h"
#include "region/ocarina/read/rule.h"

namespace smtroid::ocarina::review {

/// Where something is written.
struct Origin {
  const JsonDocument* document = nullptr;
  std::string pointer{};
  /// Empty for a helper.
  std::string region{};

  /// A finding that says where it is, and nothing else yet.
  audit::Finding finding() const;
};

/// The rule of a location, an event or an exit.
struct Access {
  enum class Type { Location, Event, Exit };
  Type type;
  std::string name;
  const Rule* rule;
  Origin origin;
  /// Empty unless its file is one of the two layouts of a dungeon.
  std::string dungeon{};
  bool masterQuest = false;

  audit::Finding finding() const;
};

struct Macro {
  std::vector<std::string_view> parameters;
  const Rule* rule;
  Origin origin;
};

class RuleBook {
 public:
  /// `world` is the folder of the regions, such as "World". A rule that does not parse goes to
  /// `faults` and counts as True; with no log it is an InputError.
  RuleBook(const std::vector<DataFolder>& folders, const std::string& world, FaultLog* faults);

  /// Whether any of the files is this game's, and whether those are there that all logic needs.
  static bool isPartlyIn(const std::vector<DataFolder>& folders);
  static bool isWhollyIn(const std::vector<DataFolder>& folders);
  /// By their names, without the extension. A later folder's replaces its namesake.
  static std::map<std::string, const DataFile*> filesOf(const std::vector<DataFolder>& folders,
                                                        const std::string& world);

  std::vector<Access> accesses;
  std::vector<Origin> regions;
  std::set<std::string> regionNames;
  std::map<std::string, Macro, std::less<>> helpers;
  /// As identifiers.
  std::set<std::string> events;

 private:
  const JsonDocument& open(const DataFile& file);
  const Rule* parse(const JsonCursor& at, std::string_view text);
  void readHelpers(const JsonDocument& document);
  void readRegion(const JsonCursor& region, Access blank);

  FaultLog* faults_;
  /// Rules point into the documents.
  std::deque<JsonDocument> documents_;
  std::map<std::string_view, Rule> rules_;
};

}  // namespace smtroid::ocarina::review
