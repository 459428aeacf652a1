// Proves the built-in properties of `prove`.
#pragma once

#include "queries/prove/prove.h"

namespace smtroid {

/// Fills in the answer. Throws Interrupted if it cannot tell.
void proveProperty(const Property& property, const Space& space, Effort& effort,
                   ProveAnswer& answer);

}  // namespace smtroid
