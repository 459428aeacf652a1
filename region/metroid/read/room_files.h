// Reads the rooms of all the folders. A room that a later folder replaces is not read.
#pragma once

#include <vector>

#include "region/io/data_fault.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// The data must have its catalog. Returns, for each room, the folder that it comes from.
std::vector<std::size_t> readRoomFiles(const std::vector<DataFolder>& folders, unsigned jobs,
                                       FaultLog* log, Data& data);

}  // namespace smtroid::metroid
