// The built-in properties of `prove`.
#pragma once

#include "queries/prove.h"

namespace smtroid {

/// Fills in the answer. Throws an InputError for an unknown name, and Interrupted if it cannot
/// tell.
void proveProperty(const Question& question, const std::string& name, Effort& effort,
                   ProveAnswer& answer);

}  // namespace smtroid
