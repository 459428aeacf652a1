// The built-in properties of `prove`.
#pragma once

#include "queries/prove/prove.h"

namespace smtroid {

/// The goals that the property speaks of. Throws an InputError for an unknown name.
std::vector<Goal> goalsOfProperty(const Question& question, const std::string& name);

/// Fills in the answer. Throws an InputError for an unknown name, and Interrupted if it cannot
/// tell.
void proveProperty(const Question& question, const std::string& name, Effort& effort,
                   ProveAnswer& answer);

}  // namespace smtroid
