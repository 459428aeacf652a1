// Reads the keys of `prove`.
#pragma once

#include "queries/prove/prove.h"

namespace smtroid {

ProveQuestion readProve(const Question& question, const Json& keys);

}  // namespace smtroid
