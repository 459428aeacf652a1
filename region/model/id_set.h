// A set of ids out of a known number, as bits.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "region/model/ids.h"

namespace smtroid {

/// Grows as needed, so an empty set can stand for "none" of any kind of id.
template <class Id>
class IdSet {
 public:
  bool contains(Id id) const {
    return ((word(indexOf(id) / kBits) >> (indexOf(id) % kBits)) & 1U) != 0;
  }

  /// Returns whether the id is new.
  bool insert(Id id) {
    if (contains(id)) return false;
    const std::size_t at = indexOf(id) / kBits;
    if (at >= words_.size()) words_.resize(at + 1);
    words_[at] |= bit(id);
    return true;
  }

  void insertAll(const IdSet& other) {
    if (other.words_.size() > words_.size()) words_.resize(other.words_.size());
    for (std::size_t at = 0; at < other.words_.size(); ++at) words_[at] |= other.words_[at];
  }

  void erase(Id id) {
    if (contains(id)) words_[indexOf(id) / kBits] &= ~bit(id);
  }

  bool includes(const IdSet& other) const {
    for (std::size_t at = 0; at < other.words_.size(); ++at) {
      if ((other.words_[at] & ~word(at)) != 0) return false;
    }
    return true;
  }

  bool empty() const {
    return std::ranges::all_of(words_, [](std::uint64_t bits) { return bits == 0; });
  }

  /// The members that `other` lacks, in ascending order.
  std::vector<Id> without(const IdSet& other) const {
    std::vector<Id> ids;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      for (std::uint64_t bits = words_[at] & ~other.word(at); bits != 0; bits &= bits - 1) {
        ids.push_back(idAt<Id>(at * kBits + static_cast<std::size_t>(std::countr_zero(bits))));
      }
    }
    return ids;
  }

  std::vector<Id> members() const { return without({}); }
  bool operator==(const IdSet& other) const { return includes(other) && other.includes(*this); }

 private:
  static constexpr std::size_t kBits = 64;
  static std::uint64_t bit(Id id) { return std::uint64_t{1} << (indexOf(id) % kBits); }
  std::uint64_t word(std::size_t at) const { return at < words_.size() ? words_[at] : 0; }

  std::vector<std::uint64_t> words_;
};

}  // namespace smtroid
