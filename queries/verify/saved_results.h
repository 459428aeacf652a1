// Reads back what `--format json` or `serve` printed.
#pragma once

#include <string>
#include <vector>

#include "region/io/user_json.h"

namespace smtroid {

/// The version of the format of results.
inline constexpr int kResultSchema = 1;

/// The text holds a document of results, one result, or one of either a line. Lines in which
/// `serve` reported an error or took defaults are passed over. Throws an InputError if none is
/// left.
std::vector<Json> parseSavedResults(std::string text);

}  // namespace smtroid
