// Reading the keys of a saved result. Keys that are not asked for are ignored, so that a release
// can add some and older ones still read its files.
#pragma once

#include <functional>
#include <string>

#include "region/io/user_json.h"

namespace smtroid {

/// Throws an InputError if `object` is no object, or lacks the key.
const Json& required(const Json& object, const std::string& key);
inline const Json kNoKeys = Json::object();
inline const Json kNoElements = Json::array();
/// The value at the key, or else `otherwise`. Throws an InputError if `object` is no object.
inline const Json& optional(const Json& object, const std::string& key, const Json& otherwise) {
  return asObject(object).contains(key) ? object[key] : otherwise;
}

/// Calls `read` with each element of the list at the key, and names the element in errors.
void readEach(const Json& object, const std::string& key,
              const std::function<void(const Json&)>& read);

}  // namespace smtroid
