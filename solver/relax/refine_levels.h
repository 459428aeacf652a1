// Makes an invariant cheaper to check. Most goals are barred by a missing item or by one costly
// stretch, and exact levels everywhere else only give Z3 work. So the layers are built again with
// each pool taken to be full, except in the rooms where its level turns out to matter.
#pragma once

#include "solver/relax/layers.h"

namespace smtroid {

bool isCheapToCheck(const SearchContext& context, const Invariant& invariant);

/// Adds to the policy's exactness until its layers are an invariant, or that helps no more. The
/// more `layers` are expected, the fewer rounds it takes.
std::optional<Invariant> refineUntilBarred(const SearchContext& context, LayerPolicy& policy,
                                           std::size_t layers = 1);

/// `exact` came of the policy, and so does the result. Both stay as they are if it is small
/// already, or nothing simpler is found.
Invariant refineLevels(const SearchContext& context, LayerPolicy& chosen, Invariant exact);

/// The closure with every pool full, if even that is an invariant. It takes a small part of the
/// exact closure's time, so it is tried first on a large world where a no is likely.
std::optional<Invariant> coarseInvariant(const SearchContext& context,
                                         LayerPolicy policy = {.absorbAll = true});

}  // namespace smtroid
