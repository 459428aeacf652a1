// An invariant as a formula over a state, whichever engine proposed it. It is the union of its
// layers.
#pragma once

#include <memory>
#include <span>

#include "encode/invariant/state_terms.h"
#include "region/model/invariant.h"

namespace smtroid {

/// `gained` are facts that a step has just made true.
class InvariantTerms {
 public:
  /// The arguments must outlive it.
  static std::unique_ptr<InvariantTerms> of(const Problem& problem, const Invariant& invariant,
                                            StateTerms& state, Terms& terms);
  virtual ~InvariantTerms() = default;

  virtual std::size_t layers() const = 0;
  virtual std::size_t targetsMet(std::size_t layer) const = 0;
  /// What the layer says of the facts, wherever the player is.
  virtual TermId facts(std::size_t layer, std::span<const FactId> gained) = 0;
  /// What else it says of a player at the vertex.
  virtual TermId at(std::size_t layer, VertexId vertex, std::span<const FactId> gained,
                    const LevelTerms& levels) = 0;
  /// The resources of which it allows none anywhere in the layer. at() need not say so again.
  virtual IdSet<ResourceId> absentFrom(std::size_t /*layer*/) const { return {}; }
  /// Those, and the others of which at() allows none there.
  virtual IdSet<ResourceId> emptyAt(std::size_t layer, VertexId vertex) const = 0;
};

}  // namespace smtroid
