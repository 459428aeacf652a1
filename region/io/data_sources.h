// The folders that a list of sources names.
#pragma once

#include <string>
#include <vector>

#include "region/io/data_folder.h"

namespace smtroid {

inline std::vector<DataFolder> openAll(const std::vector<std::string>& sources) {
  std::vector<DataFolder> folders;
  folders.reserve(sources.size());
  for (const std::string& source : sources) folders.push_back(DataFolder::open(source));
  return folders;
}

}  // namespace smtroid
