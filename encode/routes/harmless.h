// Whether more can ever be worse. If no primitive treats a player worse for having more, then by
// induction no requirement does, and that player can take every route that the other can.
#pragma once

#include <optional>

#include "encode/core/theorem.h"
#include "region/model/problem.h"

namespace smtroid {

/// That of any two starts in the problem's range that differ only in these items, the one with no
/// less of any can follow each route of the other. Absent if some step that could be taken may do
/// otherwise, which does not mean that a goal is lost by it. Throws Interrupted at the deadline.
std::optional<Theorem> proveMoreIsHarmless(const Problem& range, const IdSet<ItemId>& differing,
                                           const Deadline& deadline);

}  // namespace smtroid
