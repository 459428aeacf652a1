// The state of a room that a vertex stands for, and how entering and moving change it.
#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <compare>
#include <string>
#include <vector>

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

struct RoomState {
  std::size_t node = 0;
  /// An index into the room's distinct environments.
  std::size_t environment = 0;
  std::uint32_t obstacles = 0;
  std::uint64_t resets = 0;
  /// Straight after a strat that ends with a shinecharge.
  bool charged = false;

  auto operator<=>(const RoomState&) const = default;
};

class RoomStates {
 public:
  /// Only the resets in `trackedResets` make one entrance differ from another.
  RoomStates(const Room& room, std::size_t index, std::uint64_t trackedResets)
      : room_(room), index_(index), trackedResets_(trackedResets) {}

  /// A fresh room, entered at the node from a door with those physics.
  RoomState entered(std::size_t node, Physics before);
  RoomState after(RoomState state, const Strat& strat) const;

  Site site(const RoomState& state) const;
  Physics physics(const RoomState& state, std::size_t door) const {
    return environments_[state.environment].physics[door];
  }
  /// Empty for a fresh room that has only one environment.
  std::string describe(const RoomState& state) const;

 private:
  struct Environment {
    bool heated = false;
    boost::container::small_vector<Physics, 32> physics;
    bool operator==(const Environment&) const = default;
  };

  const Room& room_;
  std::size_t index_;
  std::uint64_t trackedResets_;
  std::vector<Environment> environments_;
};

std::string_view nameOf(Physics physics);

/// One that names the entrance, else one for any entrance, else the first: a player may start at a
/// node that is no entrance.
template <class Value>
Value applicable(const std::vector<ByEntrance<Value>>& options, std::size_t entrance,
                 Value ifNone) {
  for (const ByEntrance<Value>& option : options) {
    if (std::ranges::count(option.entrances, entrance) > 0) return option.value;
  }
  for (const ByEntrance<Value>& option : options) {
    if (option.entrances.empty()) return option.value;
  }
  return options.empty() ? ifNone : options.front().value;
}

inline bool isHeated(const Room& room, std::size_t entrance) {
  return applicable(room.heated, entrance, /*ifNone=*/false);
}

}  // namespace smtroid::metroid
