// A room as its file has it, for what the typed room does not keep: lines, and spelling.
#pragma once

#include <string>

#include "queries/review/audit/finding.h"
#include "region/io/data_folder.h"
#include "region/metroid/read/room_reader.h"

namespace smtroid::metroid {

using audit::Kind;
using audit::Severity;

/// The file of that name, as Room::file has it.
const DataFile& fileNamed(const std::vector<DataFolder>& folders, const std::string& name);

/// The value without its notes.
Json logicOf(const JsonCursor& value);
/// Absent also where the value is no object. The reader has reported what is of the wrong form.
std::optional<JsonCursor> fieldOf(const JsonCursor& value, std::string_view key);
/// The string or the number under the key, as JSON spells it. Empty if there is none.
std::string labelAt(const JsonCursor& value, std::string_view key);

class RoomSource {
 public:
  RoomSource(const std::vector<DataFolder>& folders, const Room& room);

  const Room& room() const { return room_; }
  const RoomInFile& root() const { return root_; }
  int lineOf(const std::string& pointer) const;
  /// Where the strat's requirements have this part, and how they spell it. `strat` may be a copy in
  /// which requirements that hold no others have been replaced.
  audit::Clause clauseOf(const Strat& strat, const Need& part) const;
  Json contentOf(const Strat& strat) const { return logicOf(at(strat.pointer)); }
  /// One of the strat's own keys, with its value.
  audit::Clause keyOf(const Strat& strat, const std::string& key) const;

  /// A finding that says where it is, and nothing else yet. `pointer` is within the room.
  audit::Finding findingAt(const std::string& pointer) const;
  audit::Finding findingOn(const Strat& strat) const;

 private:
  JsonCursor at(const std::string& pointer) const;

  const Room& room_;
  JsonDocument document_;
  RoomInFile root_;
};

/// Where a room's rules put what they find.
class RoomReport {
 public:
  RoomReport(const RoomSource& source, audit::Report& report) : source_(source), report_(report) {}

  const RoomSource& source() const { return source_; }
  /// The reference lasts until the next finding is added.
  audit::Finding& add(Kind kind, Severity severity, const Strat& strat, std::string message,
                      std::string subject = "");
  /// The message, which must then hold no line or path, is the subject too.
  audit::Finding& add(Kind kind, Severity severity, const std::string& pointer,
                      const std::string& message);
  /// A warning of what the route shows.
  audit::Finding& warn(Kind kind, const Strat& strat, Evidence route, std::string message,
                       std::string subject = "");

 private:
  const RoomSource& source_;
  audit::Report& report_;
};

}  // namespace smtroid::metroid
