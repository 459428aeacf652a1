// `--baseline FILE`: the findings of an earlier run, which no longer fail.
#pragma once

#include <string>
#include <vector>

#include "queries/review/audit/finding.h"

namespace smtroid {

class Baseline {
 public:
  /// The file is an earlier output, as JSON or SARIF. Throws an InputError that names it.
  explicit Baseline(const std::string& path);

  /// Each finding of the baseline stands for one of the report's.
  void markKnown(audit::Report& report) const;

 private:
  struct Saved {
    std::string byNames;
    /// Empty in the output of release 0.1.
    std::string byIds;
  };
  std::vector<Saved> findings_;
};

}  // namespace smtroid
