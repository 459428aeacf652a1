// Gives equal values one id.
#pragma once

#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/identity.hpp>
#include <boost/multi_index/random_access_index.hpp>
#include <boost/multi_index_container.hpp>
#include <functional>

#include "region/model/ids.h"

namespace smtroid {

/// Ids count up from 0, and a value never moves.
template <class Id, class Value, class Hash>
class InternTable {
 public:
  /// What is stored for a new value is `keep(value)`, which must equal it.
  template <class Keep = std::identity>
  Id add(Value value, Keep keep = {}) {
    Entry entry{Hash()(value), std::move(value)};
    const auto& byValue = values_.template get<1>();
    if (const auto known = byValue.find(entry); known != byValue.end())
      return idAt<Id>(static_cast<std::size_t>(values_.iterator_to(*known) - values_.begin()));
    values_.push_back({entry.hash, keep(std::move(entry.value))});
    return idAt<Id>(size() - 1);
  }
  void reserve(std::size_t count) { values_.template get<1>().reserve(count); }
  const Value& operator[](Id id) const { return values_[indexOf(id)].value; }
  std::size_t size() const { return values_.size(); }
  IdRange<Id> ids() const { return {0, size()}; }

 private:
  /// With its hash at hand, neither a collision nor a rehash has to read a value's own memory.
  struct Entry {
    std::size_t hash;
    Value value;
    bool operator==(const Entry&) const = default;
  };
  struct KeptHash {
    std::size_t operator()(const Entry& entry) const { return entry.hash; }
  };
  using ByValue = boost::multi_index::hashed_unique<boost::multi_index::identity<Entry>, KeptHash>;
  boost::multi_index_container<
      Entry, boost::multi_index::indexed_by<boost::multi_index::random_access<>, ByValue>>
      values_;
};

}  // namespace smtroid
