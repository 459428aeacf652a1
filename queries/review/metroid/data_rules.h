// The rules of `audit` that span rooms, and the faults that the reader met.
#pragma once

#include <vector>

#include "queries/review/audit/finding.h"
#include "region/io/data_fault.h"
#include "region/io/data_folder.h"
#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// Each with the room and strat that it lies in, as far as `data` has them.
void reportFaults(const std::vector<DataFolder>& folders, const Data& data,
                  const std::vector<Fault>& faults, audit::Report& report);

/// Names that must be unique and, if the data holds the room where the game starts and so is more
/// than a sample, references to rooms and locks that it lacks.
std::vector<Fault> faultsAcrossRooms(const std::vector<DataFolder>& folders, const Data& data);
/// Only in data that holds that room.
void findUnsetFlags(const std::vector<DataFolder>& folders, const Data& data,
                    audit::Report& report);

}  // namespace smtroid::metroid
