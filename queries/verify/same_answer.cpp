#include "queries/verify/same_answer.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "region/names/names.h"

namespace smtroid {
namespace {

Json valueAt(const Json& result, const char* path) {
  const Json::json_pointer pointer(path);
  return result.contains(pointer) ? result[pointer] : Json();
}

/// A sentence lists things in the order of the data, which says nothing.
std::multiset<std::string> wordsIn(const Json& sentence) {
  std::multiset<std::string> words;
  std::istringstream stream(sentence.is_string() ? asString(sentence) : toLine(sentence));
  for (std::string word; stream >> word;)
    words.insert(word.ends_with(',') ? word.substr(0, word.size() - 1) : word);
  return words;
}

/// With all that it lists in order, and without counts of obligations, which follow the data.
nlohmann::json sorted(const Json& value) {
  if (!value.is_structured()) return value;
  nlohmann::json copy = value.is_object() ? nlohmann::json::object() : nlohmann::json::array();
  for (const auto& member : value.items()) {
    if (value.is_array()) {
      copy.push_back(sorted(member.value()));
    } else if (member.key() != "obligations") {
      copy[member.key()] =
          member.key() == "text" ? nlohmann::json(wordsIn(member.value())) : sorted(member.value());
    }
  }
  if (copy.is_array()) std::sort(copy.begin(), copy.end());
  return copy;
}

std::string canonical(const Json& value) { return toLine(sorted(value)); }

std::set<std::string> membersOf(const Json& list) {
  std::set<std::string> members;
  for (const Json& member : list) members.insert(canonical(member));
  return members;
}

std::string differenceAt(const char* path, const Json& savedResult, const Json& result) {
  const std::string key = quote(Json::json_pointer(path).back());
  const Json saved = valueAt(savedResult, path);
  const Json now = valueAt(result, path);
  if (!saved.is_array() || !now.is_array()) {
    if (canonical(saved) == canonical(now)) return "";
    return fmt::format("{} is {}, but was saved as {}", key, toLine(now), toLine(saved));
  }
  const std::set<std::string> before = membersOf(saved);
  const std::set<std::string> after = membersOf(now);
  for (const std::string& member : before) {
    if (!after.contains(member)) return fmt::format("{} no longer has {}", key, member);
  }
  for (const std::string& member : after) {
    if (!before.contains(member)) return fmt::format("{} now also has {}", key, member);
  }
  return "";
}

}  // namespace

std::string differenceOfLists(const Json& saved, const Json& now) {
  for (const char* path :
       {"/locations", "/viewable", "/places", "/fatal", "/tier", "/tiers", "/sets", "/necessary",
        "/complete", "/verdict", "/counterexample/impossible", "/counterexample/possible"}) {
    if (std::string found = differenceAt(path, saved, now); !found.empty()) return found;
  }
  // Release 0.1.0 saved neither, and a state that is not settled is left out.
  if (saved.contains("exits")) return differenceAt("/exits", saved, now);
  return saved.contains("state") && now.contains("state") ? differenceAt("/state", saved, now) : "";
}

bool namesItsFixes(const Json& saved) {
  return std::ranges::any_of(valueAt(saved, "/blocked"),
                             [](const Json& wall) { return wall.contains("fix"); });
}

std::string differenceOfStatements(const Json& saved, const Json& now) {
  if (namesItsFixes(saved)) {
    if (std::string found = differenceAt("/blocked", saved, now); !found.empty()) return found;
  }
  for (const char* path : {"/fetch", "/missing", "/tierBelow", "/notes", "/vacuous", "/never",
                           "/counterexample/inventory", "/counterexample/larger"}) {
    if (!saved.contains(Json::json_pointer(path))) continue;
    if (std::string found = differenceAt(path, saved, now); !found.empty()) return found;
  }
  if (!valueAt(saved, "/proof/layers").is_null() && !valueAt(saved, "/proof/invariant").is_null()) {
    if (std::string found = differenceAt("/proof/layers", saved, now); !found.empty()) return found;
  }
  if (!valueAt(saved, "/missing").empty() &&
      wordsIn(valueAt(saved, "/whyNot")) != wordsIn(valueAt(now, "/whyNot")))
    return differenceAt("/whyNot", saved, now);
  // An invariant that Z3 found by itself says nothing of single locations.
  if (valueAt(saved, "/proof/invariant/form") == "formulas") return "";
  const std::set<std::string> behind = membersOf(valueAt(now, "/behind"));
  for (const std::string& member : membersOf(valueAt(saved, "/behind"))) {
    if (!behind.contains(member))
      return fmt::format("its proof does not put {} out of reach", member);
  }
  return "";
}

std::string differenceOfDescriptions(const Json& saved, const Json& now) {
  for (const char* path : {"/plan", "/noSeeds", "/required", "/proof/routes"}) {
    if (std::string found = differenceAt(path, saved, now); !found.empty()) return found;
  }
  const auto claimsOf = [](const Json& result) {
    std::multiset<std::multiset<std::string>> claims;
    for (const Json& part : valueAt(result, "/proof/invariants"))
      claims.insert(wordsIn(valueAt(part, "/rulesOut")));
    return claims;
  };
  return claimsOf(saved) == claimsOf(now)
             ? ""
             : "its invariants are not about what it says that they rule out";
}

}  // namespace smtroid
