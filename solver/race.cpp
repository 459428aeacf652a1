#include "solver/race.h"

#include <array>

#include "region/support/parallel.h"

namespace smtroid {

std::optional<Proposal> race(const std::vector<Attempt>& attempts, bool sideBySide,
                             std::atomic<bool>& isWon) {
  const unsigned lanes = sideBySide ? 2 : 1;
  std::array<std::optional<Proposal>, 2> found;
  std::array<std::optional<Interrupted>, 2> stopped;
  parallelFor(lanes, lanes, [&](std::size_t lane, unsigned /*worker*/) {
    for (const Attempt& attempt : attempts) {
      const std::size_t side = indexOf(attempt.seeks);
      if (side % lanes != lane || stopped[side] || isWon) continue;
      try {
        if ((found[side] = attempt.method())) isWon = true;
      } catch (const Interrupted& stop) {
        stopped[side] = stop;
      }
    }
  });
  if (isWon.exchange(false)) return std::move(found[0] ? found[0] : found[1]);
  for (const auto& stop : stopped) {
    if (stop) throw Interrupted(*stop);
  }
  return std::nullopt;
}

}  // namespace smtroid
