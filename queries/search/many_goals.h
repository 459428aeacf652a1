// Settles many goals at once. One search finds most of the routes. Then the question is whether any
// goal that is left can be met: a yes starts another search from where its route leads, and the no
// at the end is the proof for all the rest. With Z3 alone there are no searches, only those
// questions.
#pragma once

#include <functional>
#include <optional>

#include "queries/core/goal_ledger.h"
#include "queries/search/decide.h"

namespace smtroid {

struct LoopHints {
  /// So many problems are expected to have routes.
  int likelyYeses = 0;
  /// Null if there are none. They may change from round to round.
  const HeadStarts* headStarts = nullptr;
};

/// Searches the problem that `anyLeft` gives, and hands its route to `learn`, until there is no
/// problem or no route. Returns what was found for the last one.
Support askUntilNo(const std::function<std::optional<Problem>()>& anyLeft,
                   const std::function<void(const Route&)>& learn, Effort& effort, LoopHints hints);

struct GoalHints {
  /// Routes that met the goals from another start, to try first.
  const Routes* earlier = nullptr;
  /// If only so many are likely to be met, they are asked for one by one.
  std::optional<int> few{};
};

/// Offers the ledger routes. Returns what was found for the goals that it then has left, if any.
Support meetEach(GoalLedger& ledger, Effort& effort, const GoalHints& hints = {});

}  // namespace smtroid
