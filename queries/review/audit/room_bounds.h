// What holds at each vertex of a room, whoever comes in and however: an upper bound on each level,
// for each combination of the few flags that can close a way.
#pragma once

#include <optional>
#include <vector>

#include "encode/invariant/proof.h"
#include "queries/review/audit/any_player.h"

namespace smtroid::audit {

class RoomBounds {
 public:
  /// `candidates` are the facts that are worth telling apart.
  RoomBounds(const World& world, VertexId outside, const IdSet<FactId>& candidates,
             const RoomSearch& search, const Deadline& deadline);

  const std::vector<Layer>& layers() const { return invariant_.layers; }
  const std::vector<FactId>& splitOn() const { return split_; }
  /// That the player is within the bounds of the vertex.
  TermId within(VertexId vertex, AnyPlayer& player) const;
  /// Z3's check that no step leads out of the bounds. It is made once, when first asked for.
  const Refuted& certificate(const Request& request);

 private:
  Layer layerWhere(std::size_t combination) const;

  const World& world_;
  const Deadline& deadline_;
  Problem problem_;
  std::vector<FactId> split_;
  Invariant invariant_;
  std::optional<Refuted> certificate_;
};

}  // namespace smtroid::audit
