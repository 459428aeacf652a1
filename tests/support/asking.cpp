#include "tests/support/asking.h"

#include <sstream>

#include "queries/checker.h"
#include "queries/result.h"
#include "src/cli/program.h"
#include "src/formats/json/result_json.h"
#include "tests/support/paths.h"

namespace smtroid::testing {

Checker& checkerFor(const std::vector<std::string>& data) {
  // Long enough that a busy machine or a sanitizer cannot make an answer unknown.
  constexpr Limits kLimits = {900, 2};
  static std::map<std::vector<std::string>, Checker> loaded;
  return loaded.try_emplace(data, data, kLimits).first->second;
}

Checker& realGame(const std::string& dataSet) { return checkerFor({gameDataPath(dataSet)}); }

Json ask(Checker& checker, const Json& query, const std::string& folder) {
  return resultToJson(checker.ask({query, Json::object(), folder}), {});
}

Json ask(Checker& checker, const char* query, const std::string& folder) {
  return ask(checker, parseUserJson(query), folder);
}

Run run(const std::vector<std::string>& words, const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream errors;
  const int status = runProgram(words, {in, out, errors});
  return {status, out.str(), errors.str()};
}

}  // namespace smtroid::testing
