// Turns what differs between rule sets and between players into flags and techs, so that Z3 can
// vary it: the helpers that a randomizer may override, and the shortest runway that a player needs.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "region/io/data_folder.h"
#include "region/metroid/lower/open_room.h"

namespace smtroid::metroid {

/// The helpers of the category that the data sets aside for randomizers.
std::set<std::string> randomizerHelpers(const std::vector<DataFolder>& folders);
/// Whether the helper is just "never", or just free.
bool isConstant(const Catalog& catalog, const std::string& helper);
/// Whether a tech is one that Variables has made up.
bool standsForARunway(const std::string& tech);

/// For a flag that Variables has made up: the helper that it says is overridden, or else is met.
std::optional<std::string> helperOverriddenBy(const std::string& flag);
std::optional<std::string> helperMetBy(const std::string& flag);

class Variables {
 public:
  explicit Variables(std::set<std::string> helpers) : helpers_(std::move(helpers)) {}

  /// Rooms that are to be compared must all be noted before any is opened.
  void note(Catalog& catalog, Room& room);
  /// It adds flags and techs after the catalog's own. All of those flags are false in the game as
  /// the data has it.
  LoneRoom open(const Data& whole, Room room, Catalog catalog) const;

 private:
  struct Rung {
    bool speedball;
    int hundredthsOfTiles;
    auto operator<=>(const Rung&) const = default;
  };
  static std::optional<Rung> rungOf(const Need& need);
  void openHelpers(Catalog& catalog) const;
  void openRunways(Room& room, Catalog& catalog) const;

  std::set<std::string> helpers_;
  std::set<Rung> rungs_;
};

}  // namespace smtroid::metroid
