#include "src/verify/same_answer.h"

#include <fmt/core.h>

#include <set>

#include "region/names/names.h"
#include "src/formats/json/result_json.h"

namespace smtroid {
namespace {

/// With its keys in order, since their order says nothing.
std::string canonical(const Json& value) {
  return nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::set<std::string> membersOf(const Json& list) {
  std::set<std::string> members;
  for (const Json& member : list) members.insert(canonical(member));
  return members;
}

std::string differenceAt(const char* key, const Json& saved, const Json& now) {
  if (!saved.is_array() || !now.is_array()) {
    if (canonical(saved) == canonical(now)) return "";
    return fmt::format("{} is {}, but was saved as {}", quote(key), toLine(now), toLine(saved));
  }
  const std::set<std::string> before = membersOf(saved);
  const std::set<std::string> after = membersOf(now);
  for (const std::string& member : before) {
    if (!after.contains(member)) return fmt::format("{} no longer has {}", quote(key), member);
  }
  for (const std::string& member : after) {
    if (!before.contains(member)) return fmt::format("{} now also has {}", quote(key), member);
  }
  return "";
}

}  // namespace

std::string differenceBetweenAnswers(const Json& saved, const Json& now) {
  for (const char* key : {"locations", "viewable", "places", "fatal", "tier", "sets", "necessary",
                          "complete", "verdict"}) {
    std::string found = differenceAt(key, saved.value(key, Json()), now.value(key, Json()));
    if (!found.empty()) return found;
  }
  for (const char* key : {"impossible", "possible"}) {
    const auto listOf = [&](const Json& result) {
      return result.contains("counterexample") && result["counterexample"].contains(key)
                 ? result["counterexample"][key]
                 : Json::array();
    };
    std::string found = differenceAt(key, listOf(saved), listOf(now));
    if (!found.empty()) return found;
  }
  return "";
}

}  // namespace smtroid
