// The many small questions of `go-mode`. Most of their nos only steer the search, so Z3 checks a no
// only once the answer turns out to rest on it.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "queries/core/decide.h"

namespace smtroid {

/// A no that the answer may rest on.
struct Lemma {
  /// What cannot be done.
  std::string subject;
  Problem problem;
  /// Given where it matters which invariant shows it. It is handed over when it is checked.
  std::optional<Invariant> invariant{};
  /// Set where the problem is about a world of its own.
  std::shared_ptr<const World> world{};
  std::optional<Proof> proof{};
};

/// Every method throws Interrupted where it cannot tell.
class Oracle {
 public:
  explicit Oracle(Effort& effort) : effort_(effort) {}

  Effort& effort() { return effort_; }
  /// A route that is not trimmed, or nothing for a no that is not checked yet.
  std::optional<ReplayedRoute> findRoute(const Problem& problem);
  /// An invariant if the cheapest search finds one. Its absence shows nothing.
  std::optional<Invariant> refuteQuickly(const Problem& problem);
  /// One that is cheaper to check than what refuteQuickly() gave.
  Invariant simplify(const Problem& problem, Invariant invariant);
  /// Has Z3 check the lemma, unless the query asks for no certificate.
  void check(Lemma& lemma);

 private:
  Effort& effort_;
};

}  // namespace smtroid
