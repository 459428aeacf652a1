// A loop asks about many targets from one start. Their closures all begin with the same layer,
// which is most of the work, so it is searched once, without a target.
#pragma once

#include <map>
#include <memory>

#include "solver/relax/layers.h"

namespace smtroid {

/// What is needed to trace a route back through a layer.
struct LayerHistory {
  /// A label of some layer, and the edge taken from it, if any.
  struct Origin {
    std::size_t layer = SIZE_MAX;
    LabelId label = kNo<LabelId>;
    EdgeId edge = kNo<EdgeId>;
  };
  struct Seed {
    VertexId vertex;
    Levels levels;
    Origin origin;
  };
  struct Absorbed {
    std::vector<FactId> gains;
    Seed seed;
    /// What the layer had until then.
    IdSet<FactId> may;
    std::size_t labels;
  };
  /// A way out of a layer: the targets met after it, and the facts gained.
  using Exit = std::pair<std::size_t, std::vector<FactId>>;
  using Exits = std::map<Exit, std::vector<Seed>>;

  IdVector<LabelId, Label> labels;
  std::map<LabelId, Origin> origins;
  IdSet<FactId> may;
  std::vector<Absorbed> absorbed;
};

struct FirstLayer {
  Problem start;
  std::optional<Exactness> exactness;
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
