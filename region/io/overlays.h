// A folder that adds nothing to the data was given by mistake, and would make a change look
// harmless.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "region/io/data_folder.h"

namespace smtroid {

/// Throws an InputError for a folder with no file at one of `paths`, or under one that ends in "/".
/// `expected` says what those are.
void requireEachToCount(const std::vector<DataFolder>& folders,
                        const std::vector<std::string>& paths, std::string_view expected);

}  // namespace smtroid
