// A report as Markdown, to paste into an issue.
#pragma once

#include <string>

#include "src/report/report.h"

namespace smtroid::report {

/// Which entries of a report with a summary are given in full.
enum class InFull { WhatWentWrong, All };

std::string reportToMarkdown(const Report& report, InFull inFull);

}  // namespace smtroid::report
