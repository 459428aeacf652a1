// Gives equal values one id.
#pragma once

#include <bit>
#include <boost/container/deque.hpp>
#include <boost/intrusive/unordered_set.hpp>
#include <functional>
#include <vector>

#include "region/model/ids.h"

namespace smtroid {

/// Ids count up from 0, and a value never moves. The values lie side by side in that order, and the
/// hash set only links them, so it takes no allocation to add one.
template <class Id, class Value, class Hash>
class InternTable {
 public:
  InternTable() = default;
  InternTable(const InternTable& other) {
    reserve(other.size());
    for (const Entry& entry : other.entries_) add(entry.value);
  }
  InternTable(InternTable&& other) noexcept : InternTable() { swap(other); }
  InternTable& operator=(InternTable other) noexcept {
    swap(other);
    return *this;
  }
  ~InternTable() = default;

  /// What is stored for a new value is `keep(value)`, which must equal it, and add nothing.
  template <class Keep = std::identity>
  Id add(Value value, Keep keep = {}) {
    reserve(size() + 1);
    typename Set::insert_commit_data place;
    const auto [known, isNew] = byValue_.insert_check(value, place);
    if (!isNew) return known->id;
    const auto id = idAt<Id>(size());
    byValue_.insert_commit(entries_.emplace_back(Entry{{}, keep(std::move(value)), id}), place);
    return id;
  }
  void reserve(std::size_t count) {
    if (count <= buckets_.size()) return;
    Buckets more(std::bit_ceil(2 * count));
    byValue_.rehash({more.data(), more.size()});
    buckets_.swap(more);
  }
  const Value& operator[](Id id) const { return entries_[indexOf(id)].value; }
  std::size_t size() const { return byValue_.size(); }
  IdRange<Id> ids() const { return {0, size()}; }

 private:
  /// With its hash at hand, neither a collision nor a rehash has to read a value's own memory.
  struct Entry : boost::intrusive::unordered_set_base_hook<
                     boost::intrusive::link_mode<boost::intrusive::normal_link>,
                     boost::intrusive::store_hash<true>> {
    Value value;
    Id id;
  };
  struct ValueOf {
    using type = Value;
    const Value& operator()(const Entry& entry) const { return entry.value; }
  };
  using Set = boost::intrusive::unordered_set<
      Entry, boost::intrusive::key_of_value<ValueOf>, boost::intrusive::hash<Hash>,
      boost::intrusive::compare_hash<true>, boost::intrusive::power_2_buckets<true>>;
  using Buckets = std::vector<typename Set::bucket_type>;
  using Blocks = boost::container::deque_options_t<boost::container::block_size<256>>;

  void swap(InternTable& other) noexcept {
    entries_.swap(other.entries_);
    buckets_.swap(other.buckets_);
    byValue_.swap(other.byValue_);
  }

  boost::container::deque<Entry, void, Blocks> entries_;
  Buckets buckets_ = Buckets(1);
  Set byValue_{{buckets_.data(), buckets_.size()}};
};

}  // namespace smtroid
