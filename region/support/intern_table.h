// Gives equal values one id.
#pragma once

#include <bit>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "region/model/ids.h"

namespace smtroid {

/// Ids count up from 0, and a value never moves. Lowering a game looks up half a million of them,
/// so the index is one flat array, in which a miss reads no value at all.
template <class Id, class Value, class Hash>
class InternTable {
 public:
  InternTable() = default;
  InternTable(const InternTable& other) {
    reserve(other.size());
    for (const Id id : other.ids()) add(other[id]);
  }
  InternTable(InternTable&&) noexcept = default;
  InternTable& operator=(InternTable&&) noexcept = default;
  InternTable& operator=(const InternTable& other) { return *this = InternTable(other); }
  ~InternTable() = default;

  /// What is stored for a new value is `keep(value)`, which must equal it, and add nothing.
  template <class Keep = std::identity>
  Id add(Value value, Keep keep = {}) {
    reserve(size() + 1);
    const std::uint32_t hash = spread(Hash()(value));
    Slot& slot = slotFor(hash, [&](Id known) { return (*this)[known] == value; });
    if (slot.id != kNo<Id>) return slot.id;
    const auto id = idAt<Id>(size());
    if (blocks_.empty() || blocks_.back().size() == kBlock) blocks_.emplace_back().reserve(kBlock);
    blocks_.back().push_back(keep(std::move(value)));
    slot = {hash, id};
    return id;
  }
  void reserve(std::size_t count) {
    const std::size_t slots = count + count / 3 + 1;
    if (slots <= slots_.size()) return;
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(slots)))) {
      if (slot.id != kNo<Id>) slotFor(slot.hash, [](Id /*unused*/) { return false; }) = slot;
    }
  }
  const Value& operator[](Id id) const {
    return blocks_[indexOf(id) / kBlock][indexOf(id) % kBlock];
  }
  std::size_t size() const {
    return blocks_.empty() ? 0 : (blocks_.size() - 1) * kBlock + blocks_.back().size();
  }
  IdRange<Id> ids() const { return {0, size()}; }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    Id id = kNo<Id>;
  };
  static constexpr std::size_t kBlock = 256;

  /// Fibonacci hashing: similar values must not crowd into neighbouring slots.
  static std::uint32_t spread(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash * 0x9E3779B97F4A7C15 >> 32U);
  }

  /// The slot of the value, or else the empty one where it belongs.
  template <class IsIt>
  Slot& slotFor(std::uint32_t hash, IsIt isIt) {
    for (std::size_t at = hash;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.id == kNo<Id> || (slot.hash == hash && isIt(slot.id))) return slot;
    }
  }

  /// To index a deque would take a fifth of the time of a replay.
  std::vector<std::vector<Value>> blocks_;
  std::vector<Slot> slots_;
};

}  // namespace smtroid
