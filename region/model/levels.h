// How much of each resource there is, in one vector register, so that two compare at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>

#include "region/model/ids.h"

namespace smtroid {

inline constexpr std::size_t kMaxResources = 8;
/// No level or capacity exceeds this, so a greater cost can never be paid.
inline constexpr int kMaxLevel = 30000;

class Levels {
 public:
  Levels() = default;

  int operator[](ResourceId resource) const { return values_[indexOf(resource)]; }

  void set(ResourceId resource, int level) {
    constexpr Lanes kPositions = {0, 1, 2, 3, 4, 5, 6, 7};
    const Lanes each = Lanes{} + static_cast<std::int16_t>(std::clamp(level, 0, kMaxLevel));
    // To write one lane in memory would stall the next read of them all.
    values_ = kPositions == static_cast<std::int16_t>(resource) ? each : values_;
  }

  /// Whether there is at least as much of everything here as in `other`.
  bool covers(const Levels& other) const { return isNone(other.values_ > values_); }

  /// With so much less of each, or none.
  Levels less(const Levels& other) const { return Levels(values_ - other.values_).atLeast({}); }
  /// With the higher level of each.
  Levels atLeast(const Levels& other) const {
    return Levels(values_ > other.values_ ? values_ : other.values_);
  }

  bool operator==(const Levels& other) const { return isNone(values_ != other.values_); }
  std::strong_ordering operator<=>(const Levels& other) const {
    using Each = std::array<std::int16_t, kMaxResources>;
    return std::bit_cast<Each>(values_) <=> std::bit_cast<Each>(other.values_);
  }

 private:
  using Lanes [[gnu::vector_size(2 * kMaxResources)]] = std::int16_t;

  explicit Levels(Lanes values) : values_(values) {}
  static bool isNone(Lanes flags) {
#ifdef __SSE2__
    // GCC would take the halves through memory, in the innermost loop of every search.
    using Bytes [[gnu::vector_size(sizeof(Lanes))]] = char;
    return __builtin_ia32_pmovmskb128(std::bit_cast<Bytes>(flags)) == 0;
#else
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2> >(flags);
    return (halves[0] | halves[1]) == 0;
#endif
  }

  Lanes values_{};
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
