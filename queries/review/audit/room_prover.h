// Questions about edges in one room, for every player and every way of coming in.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "queries/review/audit/room_bounds.h"

namespace smtroid::audit {

class RoomProver {
 public:
  /// The edges that it is asked about may be made later than it, but only between vertices that
  /// the world has.
  RoomProver(const World& world, VertexId outside, const IdSet<FactId>& splitOn,
             const Request& request, const Deadline& deadline);

  const Request& request() const { return player_.request(); }
  const Deadline& deadline() const { return player_.deadline(); }

  /// A player within the room's bounds who can take one of the edges, if there is one.
  std::optional<Player> taker(std::span<const Edge> edges);
  /// The proof that there is none, the bounds included.
  Refuted refuteTaking(std::span<const Edge> edges);
  /// The proof that nobody has more of anything after any of the edges, if that is so.
  std::optional<Refuted> refuteGain(std::span<const Edge> edges);

 private:
  std::optional<Player> likelyTaker(std::span<const Edge> edges) const;
  TermId takingAny(std::span<const Edge> edges);

  const World& world_;
  AnyPlayer player_;
  RoomBounds bounds_;
  /// For each layer, players with every item: with all the facts that it allows, and with none.
  std::vector<std::vector<Player>> likely_;
};

}  // namespace smtroid::audit
