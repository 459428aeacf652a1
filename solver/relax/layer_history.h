// How a layer came to each of its labels, from which an escape is read backwards.
#pragma once

#include <map>

#include "solver/relax/layers.h"

namespace smtroid {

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

/// The way to `end`, which lies in the last of the layers.
Escape traceEscape(const World& world, std::vector<LayerHistory> layers,
                   const LayerHistory::Seed& end);

}  // namespace smtroid
