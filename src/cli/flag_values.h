// Turns the text of a flag into the value that the same key has in a query file.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "queries/core/query_keys.h"
#include "region/io/user_json.h"

namespace smtroid {

/// `texts` has one entry for each time that the flag was given. Lists and counts add up.
Json flagValue(QueryKey::Form form, const std::vector<std::string>& texts);

/// true, false, yes or no, in any letter case.
std::optional<bool> parseSwitch(const std::string& text);

}  // namespace smtroid
