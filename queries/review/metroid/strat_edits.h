// What was edited in the strats of a link, in the data's own words.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "queries/review/metroid/link_ways.h"
#include "queries/review/metroid/room_source.h"

namespace smtroid::metroid {

/// The helpers, techs, numerics, weapons and enemies that differ between two versions.
class CatalogEdits {
 public:
  CatalogEdits(const std::vector<DataFolder>& before, const std::vector<DataFolder>& after);

  /// Whether any file that all rooms refer to differs, if only in a note.
  bool anyFileDiffers() const { return anyFileDiffers_; }
  /// The edits of each definition that the value names, however indirectly.
  std::vector<std::string> feltBy(const Json& value) const;

 private:
  bool anyFileDiffers_ = false;
  std::map<std::string, Json> definitions_;
  std::map<std::string, std::vector<std::string>> edits_;
};

/// One strat in both versions. Either is null if that version lacks it.
struct StratPair {
  const Strat* before = nullptr;
  const Strat* after = nullptr;
  audit::StratEdit edit{};
};

/// The strats of the link that differ. They are matched by id, else by name, else by content.
std::vector<StratPair> editsOn(LinkIds link, const RoomSource& before, const RoomSource& after,
                               const CatalogEdits& catalog);

bool sameText(const DataFile* first, const DataFile* second);

}  // namespace smtroid::metroid
