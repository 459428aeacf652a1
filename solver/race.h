// Runs the searches for a route beside those for an invariant. There cannot be both, so the result
// is the same whether the two kinds take turns or run side by side.
#pragma once

#include <atomic>
#include <functional>

#include "solver/propose.h"

namespace smtroid {

struct Attempt {
  enum class Seeks { Yes, No };
  Seeks seeks;
  std::function<std::optional<Proposal>()> method;
};

/// Tries those of each kind in order. The methods must stop once `isWon` is set, which it no longer
/// is afterwards. If none succeeds and one was interrupted, that is thrown again.
std::optional<Proposal> race(const std::vector<Attempt>& attempts, bool sideBySide,
                             std::atomic<bool>& isWon);

}  // namespace smtroid
