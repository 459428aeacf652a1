// The loop of cover.h, over whole seeds. Z3 proposes one on which the player may fail and each path
// may hold. Whichever walker gets through after all leaves a walk that rules out its like.
#pragma once

#include "queries/go_mode/judge.h"
#include "queries/go_mode/search/legs.h"
#include "queries/go_mode/search/seed_filter.h"
#include "queries/go_mode/search/seed_maker.h"
#include "solver/formulas.h"

namespace smtroid {

/// Every method throws Interrupted where it cannot tell.
class WholeCover {
 public:
  WholeCover(WholeSeeds& seeds, Oracle& oracle);

  /// A seed in which every path holds, and which defeats the player.
  std::optional<WholeSeed> findDefeat() { return find(0); }
  /// The same, however the player fares.
  std::optional<WholeSeed> findAny() { return find(1); }
  /// That there is none, once the one or the other has found none. It has no tour yet.
  Covering coveringDefeats() { return covering(0); }
  Covering coveringAll() { return covering(1); }

 private:
  /// One on which the walkers from the `first` on all fail.
  std::optional<WholeSeed> find(std::size_t first);
  Covering covering(std::size_t first);
  void assume(std::size_t first);
  WholeSeed proposed();
  /// Returns whether the walker gets through.
  bool learnFrom(std::size_t walker, const Placement& finds);

  WholeSeeds& seeds_;
  Placements& placements_;
  Oracle& oracle_;
  SeedFilter filter_;
  SmtSolver solver_;
  /// For each walker; absent where legs do not apply.
  std::vector<std::optional<Legs>> legs_;
  /// The walks that are no legs.
  std::vector<WalkersRoute> runs_;
};

}  // namespace smtroid
