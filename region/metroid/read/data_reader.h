// Reads a data set in the format of sm-json-data, of either generation, with its overlays.
#pragma once

#include <vector>

#include "region/data_folder.h"
#include "region/metroid/data.h"

namespace smtroid::metroid {

/// A later folder's room replaces the room of the same id, and its top-level file the file of the
/// same name. Connections add up. Throws an InputError that names the file and the place.
Data readData(const std::vector<DataFolder>& folders, unsigned jobs);

}  // namespace smtroid::metroid
