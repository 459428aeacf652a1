// The search for the property `monotone`.
#pragma once

#include "queries/prove/prove.h"
#include "queries/search/decide.h"

namespace smtroid {

ProveAnswer answerMonotone(const ProveQuestion& asked, Effort& effort);

}  // namespace smtroid
