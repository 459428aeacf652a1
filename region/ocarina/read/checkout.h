// The tables of whichever version or fork of the randomizer is given as the data.
#pragma once

#include <memory>

#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

/// The files that the tables are read from, by their paths in a checkout.
const Words& tableFiles();

/// The built-in tables if the folders hold only the logic. A file of a later folder replaces its
/// namesake. Throws an InputError with the file and line.
std::shared_ptr<const Tables> tablesOf(const std::vector<DataFolder>& folders);

}  // namespace smtroid::ocarina
