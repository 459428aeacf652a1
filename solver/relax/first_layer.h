// A loop asks about many targets from one start. Their closures all begin with the same layer,
// which is most of the work, so it is searched once, without a target.
#pragma once

#include <memory>

#include "solver/relax/layer_history.h"

namespace smtroid {

struct FirstLayer {
  Problem start;
  std::optional<Exactness> exactness;
  bool thinsFirst;
  /// Its context is gone, so it can only be copied from.
  Search search;
  /// Its labels are those of the search.
  LayerHistory history;
  LayerHistory::Exits exits;
  /// How much of what it absorbed it took over from a layer that tracks nothing.
  std::size_t inherited;

  /// What it absorbed before any of the facts, without the ways there.
  std::vector<LayerHistory::Absorbed> absorbedBefore(const IdSet<FactId>& facts) const;

  /// Whether the closure can begin with one. It is then the same whether or not that was known.
  static bool suits(const SearchContext& context, const LayerPolicy& policy);
  /// Null if the context's memory has none that the policy would build just so.
  static std::shared_ptr<const FirstLayer> recall(const SearchContext& context,
                                                  const LayerPolicy& policy, std::size_t inherited);
  static void remember(const SearchContext& context, std::shared_ptr<const FirstLayer> layer);
};

}  // namespace smtroid
