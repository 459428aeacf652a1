// Whether two results give the same answer, whatever evidence each gives for it.
#pragma once

#include <string>

#include "region/io/user_json.h"

namespace smtroid {

/// The first difference in the verdict or a list, in words; empty if there is none.
std::string differenceBetweenAnswers(const Json& saved, const Json& now);

}  // namespace smtroid
