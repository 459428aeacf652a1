// Which of a scenario's caveats could turn an answer, going by its routes and invariants.
#pragma once

#include <string>
#include <vector>

namespace smtroid {

struct Result;

std::vector<std::string> caveatsOn(const Result& result);

}  // namespace smtroid
