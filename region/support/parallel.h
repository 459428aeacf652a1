// Runs independent tasks on a few threads.
#pragma once

#include <cstddef>
#include <functional>

namespace smtroid {

/// Calls `task(index, worker)` for each index below `count`, with `worker` below `jobs`.
/// If tasks throw, the exception of the lowest index is rethrown, so errors do not depend on
/// timing.
void parallelFor(std::size_t count, unsigned jobs,
                 const std::function<void(std::size_t, unsigned)>& task);

}  // namespace smtroid
