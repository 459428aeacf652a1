// The evidence that something can happen in a room: a replayed route from outside it.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/players.h"
#include "queries/review/audit/request.h"

namespace smtroid::audit {

struct RouteGoal {
  const World& world;
  VertexId outside;
  /// One of these is to be taken, `times` times. They need not be among the world's edges.
  std::span<const Edge> edges;
  int times;
  /// Which of the world's steps the route may use.
  std::function<bool(const Step&)> allowed;
};

/// `taker` can take one of the edges, but may lack what it takes to get there.
std::optional<Evidence> findRoomRoute(const RouteGoal& goal, const Player& taker,
                                      const RoomSearch& search, const Deadline& deadline);

}  // namespace smtroid::audit
