// Finds the line of a step or a finding in the data. Files are parsed again on demand, so that
// loading need not count lines.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "region/io/data_folder.h"
#include "region/io/json_cursor.h"

namespace smtroid {

/// Not for use by several threads at once.
class SourceLines {
 public:
  explicit SourceLines(const std::vector<DataFolder>& folders);

  /// The line on which the value at a JSON pointer starts, or 0 if there is no such value.
  /// `file` is a name as Room::file has it.
  int lineOf(const std::string& file, const std::string& pointer);
  /// Null if there is no such file.
  const JsonDocument* documentOf(const std::string& file);

 private:
  struct Source {
    DataFile file;
    std::unique_ptr<JsonDocument> document{};
  };
  std::map<std::string, Source> sources_;
};

}  // namespace smtroid
