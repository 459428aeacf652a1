// The proposal for a no: a set of states that holds the start, that no step leaves, and that holds
// no state meeting the last target. It is worth nothing until Z3 has checked it.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "region/model/world.h"

namespace smtroid {

/// A Pareto front for each vertex. Neighbours mostly have the same one, and then share it.
class Fronts {
 public:
  /// All are empty.
  explicit Fronts(std::size_t vertices = 0) : positions_(vertices) {}

  const std::vector<Levels>& operator[](VertexId vertex) const { return kept_[positions_[vertex]]; }
  void set(VertexId vertex, std::span<const Levels> front) {
    constexpr std::ptrdiff_t kCompared = 4;
    const auto latest = kept_.end() - std::min(kCompared, std::ssize(kept_));
    const auto isSame = [&](const auto& known) { return std::ranges::equal(known, front); };
    const auto same = front.empty() ? kept_.begin() : std::find_if(latest, kept_.end(), isSame);
    positions_[vertex] = static_cast<std::uint32_t>(same - kept_.begin());
    if (same == kept_.end()) kept_.emplace_back(front.begin(), front.end());
  }

  /// Two vertices with the same position have the same front. It is less than positions().
  std::size_t positionOf(VertexId vertex) const { return positions_[vertex]; }
  std::size_t positions() const { return kept_.size(); }
  /// Whether they were made alike.
  bool operator==(const Fronts&) const = default;

 private:
  IdVector<VertexId, std::uint32_t> positions_;
  std::vector<std::vector<Levels>> kept_{1};
};

/// The states that have met `targetsMet` targets, whose facts include `must` and lie within `may`,
/// and whose levels are covered by the front of their vertex.
struct Layer {
  std::size_t targetsMet = 0;
  IdSet<FactId> must;
  IdSet<FactId> may;
  Fronts fronts;
};

/// The union of its layers.
struct Invariant {
  std::vector<Layer> layers;

  /// The facts that some layer may hold.
  IdSet<FactId> possibleFacts() const {
    IdSet<FactId> facts;
    for (const Layer& layer : layers) facts.insertAll(layer.may);
    return facts;
  }
};

}  // namespace smtroid
