// What the readers of a checkout's tables share.
#pragma once

#include <map>

#include "region/ocarina/read/python.h"
#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

class CheckoutFiles {
 public:
  explicit CheckoutFiles(const std::vector<DataFolder>& folders) : folders_(folders) {}

  const std::vector<DataFolder>& folders() const { return folders_; }
  const DataFile* find(const std::string& path) const { return findOverlaid(folders_, path); }
  /// Each throws an InputError if there is no such file.
  std::string textOf(const std::string& path) const;
  const PythonFile& operator[](const std::string& path);

  /// What `disabled_locations` chooses from, in order.
  Words excludableLocations;

 private:
  const std::vector<DataFolder>& folders_;
  std::map<std::string, PythonFile> parsed_;
};

/// The items must have been read.
void readSettingTables(CheckoutFiles& files, Tables& all);

}  // namespace smtroid::ocarina
