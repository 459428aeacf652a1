// One room as a world of its own, with every entrance open: whatever a player can do in the room on
// any map, a player who starts outside it can do here.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "region/metroid/lower/room_model.h"

namespace smtroid::metroid {

/// A data set of one room, whose doors lead back to themselves.
struct LoneRoom {
  /// `catalog` takes the place of the data's, and has the same ids.
  LoneRoom(const Data& whole, Room room, Catalog catalog);

  const Room& room() const { return *data.rooms.front(); }

  Data data;
  /// For each node, whether it can be come in by.
  std::vector<bool> arrivals;
  /// Where the game starts, if that is in this room.
  std::optional<std::size_t> start;
};

class OpenRoom {
 public:
  /// Both must outlive it.
  OpenRoom(const LoneRoom& room, const SkillNumbers& skill);

  /// Its requirements and steps grow with each call of edgesOf().
  const World& world() const { return world_; }
  VertexId outside() const { return outside_; }
  /// Some of the room is not understood, so every state is taken to arise.
  bool startsAnywhere() const { return startsAnywhere_; }

  /// The edges that the move would have, from each state that there is. It need not be the room's.
  std::vector<Edge> edgesOf(const Move& move);
  const std::vector<Move>& moves() const { return model_.moves(); }

 private:
  enum class Phase { Standing, Doorway, MobileAgain };
  struct Spot {
    Phase phase;
    RoomState state;
    auto operator<=>(const Spot&) const = default;
  };

  void addStarts();
  void addEveryState(std::size_t entrance);
  void start(const Spot& spot);
  VertexId vertexAt(const Spot& spot);
  RequirementId leadIn(const Spot& spot, const Move& move);
  void take(const Spot& spot, Action& action, std::vector<Edge>& edges);

  const LoneRoom& room_;
  Mechanics mechanics_;
  World world_;
  Lowering lowering_;
  RoomModel model_;
  bool startsAnywhere_;
  bool explored_ = false;
  VertexId outside_{};
  /// Where leaving the room leads.
  VertexId gone_{};
  std::map<Spot, VertexId> vertices_;
  std::vector<Spot> spots_;
  std::vector<Edge> edges_;
};

}  // namespace smtroid::metroid
