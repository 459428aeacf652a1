// `audit` and `diff`: the way in for a program. It hands the search to the folders below.
#pragma once

#include <string>
#include <vector>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"

namespace smtroid {

/// Each source is a folder, `DIR@REV` or kDemoData; later ones overlay earlier ones. A fault in the
/// data is a finding, but a file that is not JSON is an InputError.
audit::Report auditData(const std::vector<std::string>& sources, const audit::Request& given);

/// Both versions lie over `base`. With no base, a version that is no data set by itself lies over
/// the other one or, if that is none either, over the default data.
audit::Report diffData(const std::vector<std::string>& base, const std::string& before,
                       const std::string& after, const audit::Request& given);

}  // namespace smtroid
