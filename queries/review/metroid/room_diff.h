// Compares two versions of one room, a link at a time.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"
#include "queries/review/metroid/strat_edits.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

struct Version {
  const std::vector<DataFolder>& folders;
  const Data& data;
};

struct RoomVersions {
  const Version& before;
  const Version& after;
  const Room& oldRoom;
  const Room& newRoom;
  /// The helpers that are to be taken as open.
  const std::set<std::string>& helpers;
  const CatalogEdits& catalog;
  /// Otherwise only what the room refers to has changed.
  bool fileChanged;
};

void diffRoom(const RoomVersions& versions, const audit::Request& request, const Deadline& deadline,
              audit::Report& report);

}  // namespace smtroid::metroid
