// Gives equal values one id.
#pragma once

#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/identity.hpp>
#include <boost/multi_index/random_access_index.hpp>
#include <boost/multi_index_container.hpp>

#include "region/model/ids.h"

namespace smtroid {

/// Ids count up from 0, and a value never moves.
template <class Id, class Value, class Hash>
class InternTable {
 public:
  Id add(Value value) {
    const auto place = values_.push_back({Hash()(value), std::move(value)}).first;
    return idAt<Id>(static_cast<std::size_t>(place - values_.begin()));
  }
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
