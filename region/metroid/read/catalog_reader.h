// Reads the top-level files of a data set: items, helpers, techs, numerics, weapons and enemies.
#pragma once

#include <string>
#include <vector>

#include "region/io/data_fault.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// Only items.json has to exist. Adds to `warnings` what it does not know.
void readCatalog(const std::vector<DataFolder>& folders, FaultLog* log, Data& data);

}  // namespace smtroid::metroid
