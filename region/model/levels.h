// How much of each resource there is, packed so that comparing two takes one instruction.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "region/model/ids.h"

namespace smtroid {

inline constexpr std::size_t kMaxResources = 8;
/// No level or capacity exceeds this, so a greater cost can never be paid.
inline constexpr int kMaxLevel = 30000;

class Levels {
 public:
  int operator[](ResourceId resource) const { return values_[indexOf(resource)]; }

  void set(ResourceId resource, int level) {
    values_[indexOf(resource)] = static_cast<std::int16_t>(std::clamp(level, 0, kMaxLevel));
  }

  /// Whether there is at least as much of everything here as in `other`.
  bool covers(const Levels& other) const {
    std::int16_t shortfall = 0;
    for (std::size_t at = 0; at < kMaxResources; ++at) {
      shortfall = std::max(shortfall, static_cast<std::int16_t>(other.values_[at] - values_[at]));
    }
    return shortfall == 0;
  }

  /// With so much less of each, or none.
  Levels less(const Levels& other) const {
    Levels rest;
    for (std::size_t at = 0; at < kMaxResources; ++at) {
      rest.values_[at] =
          std::max(static_cast<std::int16_t>(values_[at] - other.values_[at]), std::int16_t{0});
    }
    return rest;
  }

  auto operator<=>(const Levels&) const = default;

 private:
  alignas(16) std::array<std::int16_t, kMaxResources> values_{};
};

/// Adds `levels` to a Pareto front unless the front covers them. Returns whether they were added.
template <class Front>
bool addToFront(Front& front, const Levels& levels) {
  for (const Levels& known : front) {
    if (known.covers(levels)) return false;
  }
  front.erase(std::remove_if(front.begin(), front.end(),
                             [&](const Levels& known) { return levels.covers(known); }),
              front.end());
  front.push_back(levels);
  return true;
}

template <class Front>
bool frontCovers(const Front& front, const Levels& levels) {
  return std::any_of(front.begin(), front.end(),
                     [&](const Levels& known) { return known.covers(levels); });
}

}  // namespace smtroid
