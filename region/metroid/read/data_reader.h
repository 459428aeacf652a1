// Reads a data set in the format of sm-json-data, of either generation, with its overlays.
#pragma once

#include <vector>

#include "region/io/data_fault.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// A later folder's room replaces the room of the same id, and its top-level file the file of the
/// same name. Connections add up. Throws an InputError that names the file and the place.
/// With a log, most faults go there instead, and what they are in is unknown or left out.
Data readData(const std::vector<DataFolder>& folders, unsigned jobs, FaultLog* log = nullptr);

}  // namespace smtroid::metroid
