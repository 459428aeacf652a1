#include "queries/verify/saved_results.h"

#include <fmt/core.h>

#include <climits>
#include <sstream>

#include "region/io/text_file.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

void addResults(Json value, std::vector<Json>& results) {
  if (value.is_object() && value.contains("queries")) {
    throw InputError("this is a file of queries, not of results; run it with smtroid check");
  }
  if (value.is_object() && value.contains("results")) {
    const int schema =
        within("schema", [&] { return asInt(value.value("schema", Json(1)), 1, INT_MAX); });
    if (schema > kResultSchema) {
      throw InputError(fmt::format("it has schema {}, which needs a newer smtroid", schema));
    }
    within("results", [&] { asArray(value["results"]); });
    for (Json& result : value["results"]) results.push_back(std::move(result));
  } else if (value.is_array()) {
    for (Json& result : value) results.push_back(std::move(result));
  } else if (asObject(value).contains("verdict") || value.contains("ask")) {
    results.push_back(std::move(value));
  }
}

bool isBlank(std::string_view text) {
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos;
}

bool hasAValueOnEachLine(const std::string& text) {
  const std::size_t end = text.find('\n', text.find('{'));
  return end != std::string::npos && !isBlank(std::string_view(text).substr(end)) &&
         Json::accept(text.substr(0, end));
}

}  // namespace

std::vector<Json> parseSavedResults(std::string text) {
  text = decodeText(std::move(text));
  std::vector<Json> results;
  if (hasAValueOnEachLine(text)) {
    std::istringstream lines(text);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
      within(fmt::format("line {}", ++number), [&] {
        if (!isBlank(line)) addResults(parseUserJson(line), results);
      });
    }
  } else if (!isBlank(text)) {
    addResults(parseUserJson(std::move(text)), results);
  }
  if (results.empty()) throw InputError("it holds no result; save one with --format json");
  return results;
}

}  // namespace smtroid
