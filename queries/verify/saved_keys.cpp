#include "queries/verify/saved_keys.h"

#include <fmt/core.h>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid {

const Json& required(const Json& object, const std::string& key) {
  if (!asObject(object).contains(key)) throw InputError(quote(key) + " is missing");
  return object[key];
}

void readEach(const Json& object, const std::string& key,
              const std::function<void(const Json&)>& read) {
  const Json& list = required(object, key);
  within(key, [&] { asArray(list); });
  for (std::size_t at = 0; at < list.size(); ++at) {
    within(fmt::format("{}[{}]", key, at), [&] { read(list[at]); });
  }
}

}  // namespace smtroid
