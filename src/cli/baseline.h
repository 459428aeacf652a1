// `--baseline FILE`: the findings of an earlier run, which no longer fail.
#pragma once

#include <set>
#include <string>

#include "queries/review/audit/finding.h"

namespace smtroid {

class Baseline {
 public:
  /// The file is an earlier output, as JSON or SARIF. Throws an InputError that names it.
  explicit Baseline(const std::string& path);

  /// Each finding of the baseline stands for one of the report's.
  void markKnown(audit::Report& report) const;

 private:
  std::multiset<std::string> fingerprints_;
};

}  // namespace smtroid
