// The line and the note of a strat. Few runs show them, so they are looked up in the data's files
// when they are wanted, and not kept by every load.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "region/io/source_lines.h"
#include "src/report/report.h"

namespace smtroid::report {

class Citations {
 public:
  /// `sources` are as a Checker takes them.
  explicit Citations(const std::vector<std::string>& sources);

  /// Fills in the lines and the notes. A file of the first folder then goes by its path there,
  /// which is the same for every reader.
  void complete(Entry& entry);
  const std::vector<DataFolder>& folders() const { return folders_; }

 private:
  /// Returns the note.
  std::string complete(Source& source);

  std::vector<DataFolder> folders_;
  SourceLines lines_;
  /// The paths in the first folder, by the files' names.
  std::map<std::string, std::string> paths_;
};

}  // namespace smtroid::report
