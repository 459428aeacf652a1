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

/// Searches the problem that `anyLeft` gives, and hands its route to `learn`, until there is no
/// problem or no route. Returns what was found for the last one. The first `likelyYeses` are
/// expected to have routes.
Support askUntilNo(const std::function<std::optional<Problem>()>& anyLeft,
                   const std::function<void(const Route&)>& learn, Effort& effort,
                   int likelyYeses = 0);

struct GoalHints {
  /// Routes that met the goals from another start, to try first.
  const Routes* earlier = nullptr;
  /// If only so many are likely to be met, they are asked for one by one.
  std::optional<int> few{};
};

/// Offers the ledger routes. Returns what was found for the goals that it then has left, if any.
Support meetEach(GoalLedger& ledger, Effort& effort, const GoalHints& hints = {});

}  // namespace smtroid
