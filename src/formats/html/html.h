// A report as one page, which src/formats/html/page draws from the JSON inside it.
#pragma once

#include <string>

#include "src/report/report.h"

namespace smtroid::report {

std::string reportToHtml(const Report& report);

}  // namespace smtroid::report
