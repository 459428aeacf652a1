// Changes of levels with every capacity worked in: what the search runs in its inner loop.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "region/model/levels.h"

namespace smtroid {

struct LevelOp {
  enum class Code : std::uint8_t {
    /// Passes if `resource` and `other` together are at least `amount`.
    AtLeast,
    /// Takes `amount` down to the floor `limit`, and the rest from `other`.
    Spend,
    /// Takes up to `amount`, down to the floor `limit`.
    Drain,
    /// Lowers to, and raises to, `limit`.
    Cap,
    Refill,
    /// Adds `amount`, up to `limit`.
    Gain,
    /// Fills from `other` up to `limit`, and charges it as if only up to `amount`.
    Transfer,
    /// Becomes `amount` quarters of `other`, or of `limit` if that is less, and empties `other`.
    Replace,
  };
  Code code;
  ResourceId resource;
  ResourceId other;
  int amount;
  int limit;

  bool operator==(const LevelOp&) const = default;

  bool run(Levels& levels) const {
    const int level = levels[resource];
    const int spare = other == kNo<ResourceId> ? 0 : levels[other];
    int result = level;
    switch (code) {
      case Code::AtLeast: return level + spare >= amount;
      case Code::Spend:
        result = std::max(level - amount, limit);
        if (result > level - amount + spare) return false;
        if (spare > 0) levels.set(other, spare + level - amount - result);
        break;
      case Code::Drain: result = std::max(level - amount, std::min(level, limit)); break;
      case Code::Cap: result = std::min(level, limit); break;
      case Code::Refill: result = std::max(level, limit); break;
      case Code::Gain: result = std::min(level + amount, limit); break;
      case Code::Transfer:
        result = level + std::clamp(limit - level, 0, spare);
        levels.set(other, spare - std::clamp(amount - level, 0, spare));
        break;
      case Code::Replace:
        result = std::min(spare, limit) * amount / 4;
        levels.set(other, 0);
        break;
    }
    levels.set(resource, result);
    return true;
  }
};

/// Whether it raises no level of a state that has at least `least`.
bool neverGains(const LevelOp& op, const Levels& least);

/// Adds the op to the end of `ops`, from `first` on, merging it with what is there if it can.
void appendOp(std::vector<LevelOp>& ops, std::size_t first, const LevelOp& op);

/// Whether `better` passes whenever `worse` does, and leaves at least as much. It may miss cases.
/// No state has less than `least`.
bool dominates(std::span<const LevelOp> better, std::span<const LevelOp> worse,
               const Levels& least);

}  // namespace smtroid
