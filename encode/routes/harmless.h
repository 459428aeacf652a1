// Whether more can ever be worse. If no primitive treats a player worse for having more, then by
// induction no requirement does, and that player can take every route that the other can.
#pragma once

#include <map>
#include <optional>

#include "encode/core/theorem.h"
#include "region/model/problem.h"

namespace smtroid {

/// For some items, the count from which a player may have more.
using Thresholds = std::map<ItemId, int>;

/// That of any two starts in the problem's range, the one with no less of anything can follow each
/// route of the other, if they differ only in items of which both have at least the threshold.
/// Absent if some step that could be taken may do otherwise, which does not mean that a goal is
/// lost by it. Throws Interrupted at the deadline.
std::optional<Theorem> proveMoreIsHarmless(const Problem& range, const Thresholds& differing,
                                           const Deadline& deadline);

}  // namespace smtroid
