// The loop over placements. Z3 proposes one that is not yet covered, and the search answers it. A
// route then rules out every placement that it works for, and an invariant every placement that it
// shows to be no seed. The loop ends with a seed that defeats the player, or when none is left.
#pragma once

#include <optional>
#include <vector>

#include "queries/go_mode/search/legs.h"
#include "queries/go_mode/search/self_locks.h"
#include "solver/formulas.h"

namespace smtroid {

/// Every method throws Interrupted where it cannot tell.
class Cover {
 public:
  Cover(Placements& placements, Oracle& oracle);

  /// If there is none, covering() shows that.
  bool anySeed();
  const SeedFilter& seeds() const { return seeds_; }
  /// A placement that counts and defeats the player. If there is none, covering() shows that.
  std::optional<Placement> findDefeat(const Supposition& supposition);
  /// One placement, made without Z3, if it defeats the player. Its absence shows nothing.
  std::optional<Placement> guessDefeat(std::vector<HintConstraint> constraints);
  /// For the latest supposition that had no defeat, with just the exclusions that it needs.
  Covering covering();

  /// Whether no other placement is consistent with the constraints.
  bool isOnly(const Placement& known);

 private:
  /// A placement for which the formula holds, and that is not known to be no seed.
  std::optional<Placement> propose(TermId formula);
  SmtSolver& solverWith(TermId formula);
  bool satisfiable(TermId formula);
  bool counts(const Placement& known);
  std::optional<Placement> someSeed();
  std::optional<Placement> findDefeatByLegs(const Supposition& supposition);
  /// Puts a tour in the route's place if it can. Returns for which placements it works.
  TermId generalise(Tour& tour, const Supposition& supposition);

  Placements& placements_;
  const PlayerView& view_;
  Terms& terms_;
  Oracle& oracle_;
  SeedFilter seeds_;
  /// Each is absent where it does not apply.
  std::optional<Legs> legs_;
  std::optional<SelfLocks> locks_;
  /// Made when first needed, which it is not without constraints.
  std::optional<SmtSolver> solver_;
  /// The tours of the latest supposition that had no defeat, and what they and the legs leave.
  Covering covering_;
  TermId uncovered_ = kTrue;
};

}  // namespace smtroid
