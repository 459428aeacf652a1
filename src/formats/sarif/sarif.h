// Findings as SARIF 2.1.0, for code scanning.
#pragma once

#include <string>

#include "queries/review/audit/finding.h"

namespace smtroid {

/// The keys of a result's `partialFingerprints` that hold ours.
inline constexpr const char* kSarifFingerprint = "smtroid/v1";
inline constexpr const char* kSarifFingerprintByIds = "smtroidByIds/v1";

std::string findingsToSarif(const audit::Report& report, bool hasBaseline);

}  // namespace smtroid
