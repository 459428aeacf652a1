// Findings as JSON: one result, which holds them all.
#pragma once

#include "queries/review/audit/finding.h"
#include "region/io/user_json.h"
#include "src/report/rendering.h"

namespace smtroid {

Json findingsToJson(const audit::Report& report, const Rendering& rendering);

}  // namespace smtroid
