// The loop over placements. Z3 proposes one that is not yet covered, and the search answers it. A
// route then rules out every placement that it works for, and an invariant every placement that it
// shows to be no seed. The loop ends with a seed that defeats the player, or when none is left.
#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "queries/go_mode/seed_filter.h"
#include "solver/formulas.h"

namespace smtroid {

/// One route of a plan, as replayed on one of the placements that it works for.
struct PlanRoute {
  Placement known;
  ReplayedRoute route;
  /// The candidate locations that it looks at, in order.
  std::vector<LocationId> stops;
};

/// Every seed that is consistent with the constraints is beaten by one of the routes. In a monotone
/// world the first is an example, and the others are legs (see legs.h), which need no placement.
using Plan = std::vector<PlanRoute>;

struct Defeat {
  Placement known;
  Lemma lemma;
};

class Legs;
class SelfLocks;

/// Every method throws Interrupted where it cannot tell.
class Cover {
 public:
  /// Which placements count.
  enum class Scope {
    All,
    Seeds,
    /// The seeds in which every free item can be collected.
    CollectableSeeds,
  };

  Cover(const PlayerView& view, const std::vector<HintConstraint>& constraints, Scope scope,
        Oracle& oracle);
  ~Cover();

  bool plansInLegs() const { return legs_ != nullptr; }
  bool anySeed();
  std::variant<Plan, Defeat> decide(const Supposition& supposition);
  /// Whether no other placement is consistent with the constraints.
  bool isOnly(const Placement& known);
  std::vector<LocationId> stopsOf(const std::vector<ReplayedStep>& route) const;
  /// What the exclusion of placements has rested on so far.
  std::vector<Lemma> takeLemmas();

 private:
  /// A placement for which the formula holds, and that is not known to be no seed.
  std::optional<Placement> propose(TermId formula);
  bool satisfiable(TermId formula);
  bool counts(const Placement& known);
  std::optional<Placement> someSeed();
  std::variant<Plan, Defeat> decideByLegs(const Supposition& supposition);
  /// Puts a tour in the route's place if it can. Returns for which placements it works.
  TermId generalise(PlanRoute& entry, const Problem& problem, const Supposition& supposition);

  const PlayerView& view_;
  Scope scope_;
  Oracle& oracle_;
  Terms terms_;
  PlacementTerms placements_;
  SeedFilter seeds_;
  /// Each is null where it does not apply.
  std::unique_ptr<Legs> legs_;
  std::unique_ptr<SelfLocks> locks_;
  /// Made when first needed, which it is not without constraints.
  std::optional<SmtSolver> solver_;
};

}  // namespace smtroid
