// The loop over placements. Z3 proposes one that is not yet covered, and the search answers it. A
// route then rules out every placement that it works for, and an invariant every placement that it
// shows to be no seed. The loop ends with a seed that defeats the player, or when none is left.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "queries/go_mode/seed_filter.h"
#include "solver/smt_solver.h"

namespace smtroid {

/// One route of a plan, as replayed on one of the placements that it works for.
struct PlanRoute {
  Placement known;
  ReplayedRoute route;
  /// The candidate locations that it looks at, in order.
  std::vector<LocationId> stops;
};

/// Every seed that is consistent with the clues is beaten by one of the routes.
using Plan = std::vector<PlanRoute>;

struct Defeat {
  Placement known;
  Lemma lemma;
};

/// Every method throws Interrupted where it cannot tell.
class Cover {
 public:
  /// Without `seedsOnly`, a placement counts even if it is no seed.
  Cover(const Outlook& outlook, const std::vector<Clue>& clues, bool seedsOnly, Oracle& oracle);

  bool anySeed();
  std::variant<Plan, Defeat> decide(const Supposition& supposition);
  /// Whether no other placement is consistent with the clues.
  bool isOnly(const Placement& known);
  std::vector<LocationId> stopsOf(const std::vector<ReplayedStep>& route) const;
  /// What the exclusion of placements has rested on so far.
  std::vector<Lemma> takeLemmas() { return seeds_.takeLemmas(); }

 private:
  /// A placement for which the formula holds, and that is not known to be no seed.
  std::optional<Placement> propose(TermId formula);
  bool satisfiable(TermId formula);
  bool counts(const Placement& known) { return !seedsOnly_ || seeds_.isSeed(known); }
  /// Puts a tour in the route's place if it can. Returns for which placements it works.
  TermId generalise(PlanRoute& entry, const Problem& problem, const Supposition& supposition);

  const Outlook& outlook_;
  bool seedsOnly_;
  Oracle& oracle_;
  Terms terms_;
  PlacementTerms placements_;
  SeedFilter seeds_;
  /// Made when first needed, which it is not without clues.
  std::optional<SmtSolver> solver_;
};

}  // namespace smtroid
