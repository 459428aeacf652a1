// Findings as JSON: one result, which holds them all.
#pragma once

#include "queries/audit/finding.h"
#include "region/user_json.h"
#include "src/rendering.h"

namespace smtroid {

Json findingsToJson(const audit::Report& report, const Rendering& rendering);

}  // namespace smtroid
