// Seeded random worlds of a few rooms in sm-json-data's format, and queries about them. They are
// small enough to search exhaustively, and dense in what a clever search gets wrong: order, cost,
// refills, `not`, conditional locks, one-way steps and pickups that do harm.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "region/io/user_json.h"

namespace smtroid::testing {

struct RandomWorld {
  Json rooms = Json::array();
  Json connections = Json::array();
  /// Of reach, unlock, beat and available.
  std::vector<Json> queries;

  /// The same seed gives the same world on every platform.
  static RandomWorld generate(std::uint32_t seed);

  /// The text of each file by its path, for DataFolder::of or to write out.
  std::map<std::string, std::string> files() const;
  /// Without each strat and requirement that `stillFails` does not need.
  RandomWorld shrunk(const std::function<bool(const RandomWorld&)>& stillFails) const;
};

}  // namespace smtroid::testing
