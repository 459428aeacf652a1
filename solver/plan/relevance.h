// Which of the hundreds of flags, locks and doors an optimistic route counts on. It is only a
// guess.
#pragma once

#include "solver/relax/layers.h"

namespace smtroid {

class Relevance {
 public:
  /// What the route needs, what the detours for that need, and so on. Both must outlive it.
  Relevance(const SearchContext& context, const Escape& escape);

  bool needs(FactId fact) const { return needed_.contains(fact); }
  /// Adds what it takes of `may` for a stretch to pass from these levels. Returns whether that is
  /// anything new.
  bool alsoPass(const Route& stretch, const Front& from, const IdSet<FactId>& may);

 private:
  struct Stretch {
    const Route& route;
    const Front& from;
    Levels enough;
  };
  void addNeedsOf(const Stretch& stretch, const IdSet<FactId>& may);
  IdSet<FactId> testedOn(const Route& route) const;
  bool passes(const Stretch& stretch, const IdSet<FactId>& held);

  const SearchContext& context_;
  const Escape& escape_;
  Evaluator evaluator_;
  IdSet<FactId> needed_;
};

}  // namespace smtroid
