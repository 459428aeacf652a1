// Reads a data set in the format of sm-json-data, of either generation, with its overlays.
#pragma once

#include <vector>

#include "region/io/data_fault.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// A later folder's room replaces the room of the same id, and its top-level file the file of the
/// same name. Connections add up. A fault within a room or a requirement is a warning, and its part
/// is marked as not understood. Any other throws an InputError that names the file and the place,
/// unless there is a log and reading can go on. A log is given every fault.
Data readData(const std::vector<DataFolder>& folders, unsigned jobs, FaultLog* log = nullptr);

}  // namespace smtroid::metroid
