// Findings as SARIF 2.1.0, for code scanning.
#pragma once

#include <string>

#include "queries/review/audit/finding.h"

namespace smtroid {

/// The key of a result's `partialFingerprints` that holds ours.
inline constexpr const char* kSarifFingerprint = "smtroid/v1";

std::string findingsToSarif(const audit::Report& report, bool hasBaseline);

}  // namespace smtroid
