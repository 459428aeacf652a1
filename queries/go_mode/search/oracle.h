// The many small questions of `go-mode`. Their nos only steer the search: Z3 checks one only once
// the answer turns out to rest on it.
#pragma once

#include "queries/search/decide.h"

namespace smtroid {

/// Every method throws Interrupted where it cannot tell.
class Oracle {
 public:
  explicit Oracle(Effort& effort) : effort_(effort) {}

  Effort& effort() { return effort_; }
  /// A route that is not trimmed, or nothing for a no that is not checked.
  std::optional<ReplayedRoute> findRoute(const Problem& problem) {
    Guess found = guess(problem, effort_, {.trim = false, .expectNo = true});
    return isYes(found) ? std::optional(std::get<Yes>(std::move(found)).route) : std::nullopt;
  }
  /// An invariant if the cheapest search finds one. Its absence shows nothing.
  std::optional<Invariant> refuteQuickly(const Problem& problem) {
    const Stopwatch watch(effort_.timing.search);
    return quickInvariant(problem, {effort_.deadline});
  }
  /// For the judge, who may want either.
  Source evidence() { return searching(effort_, {.trim = false, .expectNo = true}); }

 private:
  Effort& effort_;
};

}  // namespace smtroid
