// The primitives that every game's logic is lowered to. The interpreter, the search and the SMT
// encoding each implement all of them, with no catch-all.
//
// Requirements run in order and change resource levels. Each must be monotone in the levels:
// starting with more never ends with less. That is what lets a Pareto front stand for all the
// states below it, and Z3's check of an invariant fails if it is ever broken.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <variant>

#include "region/model/ids.h"

namespace smtroid {

/// Negation exists only on the three tests of progress.
enum class Sense : std::uint32_t { Holds, Fails };

/// Each part in turn. With no parts it is free. The list belongs to the pool, as does an AnyOf's.
struct AllOf {
  std::span<const RequirementId> parts;
  bool operator==(const AllOf& other) const { return std::ranges::equal(parts, other.parts); }
};

/// A choice of outcomes. With no options it is impossible.
struct AnyOf {
  std::span<const RequirementId> options;
  bool operator==(const AnyOf& other) const { return std::ranges::equal(options, other.options); }
};

/// At least `count` of an item or ability.
struct HasItem {
  ItemId item;
  int count = 1;
  Sense sense = Sense::Holds;
  bool operator==(const HasItem&) const = default;
};

struct HasFact {
  FactId fact;
  Sense sense = Sense::Holds;
  bool operator==(const HasFact&) const = default;
};

/// A capacity of at least `amount`.
struct HasCapacity {
  ResourceId resource;
  int amount;
  Sense sense = Sense::Holds;
  bool operator==(const HasCapacity&) const = default;
};

/// `resource`, together with `plus`, is at least `amount`.
struct AtLeast {
  ResourceId resource;
  int amount;
  ResourceId plus = kNo<ResourceId>;
  bool operator==(const AtLeast&) const = default;
};

/// `resource`, together with `plus`, lacks at most `missing` of its capacity.
struct NearlyFull {
  ResourceId resource;
  int missing;
  ResourceId plus = kNo<ResourceId>;
  bool operator==(const NearlyFull&) const = default;
};

/// Takes `amount`, and must leave at least `floor`. `backup` makes up exactly what is lacking,
/// if there is room for it.
struct Spend {
  ResourceId resource;
  int amount;
  int floor = 0;
  ResourceId backup = kNo<ResourceId>;
  bool operator==(const Spend&) const = default;
};

/// Takes up to `amount`, but nothing below `floor`. Never fails.
struct Drain {
  ResourceId resource;
  int amount;
  int floor = 0;
  bool operator==(const Drain&) const = default;
};

/// Lowers the level to at most `limit`, plus the capacity of `plusCapacityOf`.
struct Cap {
  ResourceId resource;
  int limit;
  ResourceId plusCapacityOf = kNo<ResourceId>;
  bool operator==(const Cap&) const = default;
};

/// Raises the level to `limit`, less the capacity of `lessCapacityOf`, as far as there is room.
struct Refill {
  ResourceId resource;
  int limit;
  ResourceId lessCapacityOf = kNo<ResourceId>;
  bool operator==(const Refill&) const = default;
};

/// Adds `amount`, as far as there is room.
struct Gain {
  ResourceId resource;
  int amount;
  bool operator==(const Gain&) const = default;
};

/// Moves from `source` until it is empty or `resource` lacks only `missing` of its capacity.
struct Transfer {
  ResourceId resource;
  ResourceId source;
  int missing = 0;
  bool operator==(const Transfer&) const = default;
};

/// Empties `source`. The level becomes `quarters` / 4, rounded down, of the least of what `source`
/// held, `limit` and the capacity.
struct Replace {
  ResourceId resource;
  ResourceId source;
  int limit;
  int quarters = 4;
  bool operator==(const Replace&) const = default;
};

/// Something that the reader did not understand. No route may use it, and a proof must allow for
/// it to pass and leave any levels.
struct Unmodelled {
  bool operator==(const Unmodelled&) const = default;
};

using Requirement = std::variant<AllOf, AnyOf, HasItem, HasFact, HasCapacity, AtLeast, NearlyFull,
                                 Spend, Drain, Cap, Refill, Gain, Transfer, Replace, Unmodelled>;

inline constexpr RequirementId kFree = idAt<RequirementId>(0);
inline constexpr RequirementId kNever = idAt<RequirementId>(1);

}  // namespace smtroid
