// Results as JSON.
#pragma once

#include <string>

#include "region/io/user_json.h"
#include "src/report/rendering.h"

namespace smtroid {

struct Result;

/// Without `stats`, the same input gives the same JSON.
Json resultToJson(const Result& result, const Rendering& rendering);

/// {"schema": 1, "results": [...]}, with each key of a result, and each step of a route, on a line.
std::string resultsDocument(const Json& results);

}  // namespace smtroid
