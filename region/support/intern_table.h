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
    const auto place = values_.push_back(std::move(value)).first;
    return idAt<Id>(static_cast<std::size_t>(place - values_.begin()));
  }
  const Value& operator[](Id id) const { return values_[indexOf(id)]; }
  std::size_t size() const { return values_.size(); }
  IdRange<Id> ids() const { return {0, size()}; }

 private:
  using ByValue = boost::multi_index::hashed_unique<boost::multi_index::identity<Value>, Hash>;
  boost::multi_index_container<
      Value, boost::multi_index::indexed_by<boost::multi_index::random_access<>, ByValue>>
      values_;
};

}  // namespace smtroid
