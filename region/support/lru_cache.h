// Keeps the few values that were used last.
#pragma once

#include <boost/compute/detail/lru_cache.hpp>

#include <memory>
#include <string>

namespace smtroid {

template <class Value>
using LruCache = boost::compute::detail::lru_cache<std::string, std::shared_ptr<Value>>;

}  // namespace smtroid
