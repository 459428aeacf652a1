// Results as JSON.
#pragma once

#include <iosfwd>

#include "region/io/user_json.h"
#include "src/formats/json/written_json.h"
#include "src/report/rendering.h"

namespace smtroid {

struct Result;

/// Without `stats`, the same input gives the same JSON. With a writer, the large parts are its
/// stand-ins.
Json resultToJson(const Result& result, const Rendering& rendering, JsonWriter* writer = nullptr);

/// {"schema": 1, "results": [...]}, with each key of a result, and each step of a route, on a line.
void writeResults(const Json& results, std::ostream& out, const JsonWriter& writer = {});

}  // namespace smtroid
