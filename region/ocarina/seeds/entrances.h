// Where each exit leads, once entrances are shuffled.
#pragma once

#include <optional>

#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

/// Each answer is absent where it turns on an entrance that the player has not been through.
class Entrances {
 public:
  explicit Entrances(const Seed& seed);

  /// The region that an exit, "From -> To", leads to.
  std::optional<std::string> leadsTo(const std::string& exit) const;
  /// The dungeon whose boss door leads to the room.
  std::optional<std::string> hostOf(std::string_view bossRoom) const;
  /// An entrance that is known to lead to the room, from outside it.
  std::optional<std::string> doorTo(std::string_view bossRoom) const;
  /// Spawns, warp songs, owls and the river's end.
  bool isOneWay(const std::string& exit) const;
  /// Every region that the entrances which are not known could lead to.
  std::set<std::string> openEnds() const;

 private:
  std::optional<std::string> actsAs(const std::string& entrance) const;
  std::optional<std::string> blueWarpOf(const BossFacts& boss) const;
  const BossFacts* bossWith(std::string BossFacts::*way, const std::string& entrance) const;

  const Tables& tables_;
  /// The way back from an entrance need not lead to where it was entered.
  bool decoupled_;
  /// If not, each blue warp is an entrance like any other.
  bool warpsFollowDungeons_;
  std::map<std::string, std::string> actsAs_;
  std::set<std::string> unknown_;
};

}  // namespace smtroid::ocarina
