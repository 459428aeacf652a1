// `audit --skill`: a room for players who have a skill's techs and notables, and no others.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "queries/review/audit/request.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/catalog.h"
#include "region/metroid/model/room.h"

namespace smtroid::metroid {

class SkillLimit {
 public:
  /// Throws an InputError for a skill that a query could not have either.
  SkillLimit(const std::vector<DataFolder>& folders, const audit::Request& request);

  const std::string& label() const { return label_; }
  /// Makes each tech and notable that the skill lacks impossible.
  void applyTo(Catalog& catalog, Room& room) const;
  /// Whether every way through the need takes one of those.
  static bool bars(const Catalog& catalog, const Need& need);

 private:
  std::string label_;
  /// Techs, and "Room/Notable".
  std::set<std::string> lacking_;
};

}  // namespace smtroid::metroid
