// The invented checkout of the randomizer in demo/realm, and changed copies of it.
#pragma once

#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>

#include "queries/checker.h"
#include "region/support/error.h"
#include "tests/region/ocarina/seeds.h"

namespace smtroid::testing::realm {

inline const std::string kFolder = sourcePath("demo/realm");
inline const std::string kLog = sourcePath("demo/realm-log.json");
inline const std::string kVersion = "1.2.0 Realm-3";

inline Checker& checker() { return checkerFor({kFolder}); }

struct Edit {
  std::string path;
  std::string before;
  std::string after;
};

inline Checker editedBy(const std::vector<Edit>& edits) {
  std::map<std::string, std::string> texts;
  for (const auto& [path, file] : DataFolder::open(kFolder).files) texts[path] = file.read();
  for (const Edit& edit : edits) {
    EXPECT_THAT(texts[edit.path], ::testing::HasSubstr(edit.before));
    boost::replace_first(texts[edit.path], edit.before, edit.after);
  }
  return Checker({DataFolder::of("realm", texts)}, Limits{});
}

/// The keys are JSON without the braces.
inline Json answer(const std::string& keys, const Json& more = Json::object(),
                   Checker& data = checker()) {
  Json query = parseUserJson("{" + keys + "}");
  query.update(more);
  return ask(data, query);
}

inline Json reaches(const std::string& place, const std::string& keys = "",
                    Checker& data = checker()) {
  return answer(keys, {{"ask", "reach"}, {"to", place}}, data)["verdict"];
}

inline auto isRefusedFor(const std::string& cause) {
  return ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(cause));
}

/// The status of `verify` on a file with this result.
inline int verified(const Json& result) {
  const Json file = {{"schema", 1}, {"results", Json::array({result})}};
  return run({"verify", "-", "--data", kFolder}, file.dump()).status;
}

}  // namespace smtroid::testing::realm
