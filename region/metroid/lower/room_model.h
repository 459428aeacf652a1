// One room's moves, each lowered at most once for each state of the room that it can tell apart.
#pragma once

#include <boost/container/small_vector.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "region/metroid/lower/move_lowering.h"
#include "region/metroid/lower/room_states.h"

namespace smtroid::metroid {

/// A variant of a move. Each becomes one step of the world, once an edge needs it.
class Action {
 public:
  /// The move must outlive it.
  Action(const Move& move, Variant variant, SiteUse use);

  const Move& move() const { return *move_; }
  const Strat& strat() const { return *move_->strat; }
  const Variant& variant() const;
  /// Whether it matters even if it leads nowhere.
  bool hasLastingEffect() const;

  RequirementId requirement(Lowering& lowering, const Site& site);
  /// The same, if it has been lowered for such a site before.
  std::optional<RequirementId> knownRequirement(const Site& site) const;
  /// The state of the room once it is done.
  RoomState after(RoomStates& states, RoomState state) const;
  /// Adds it to the world the first time.
  StepId step(const Lowering& lowering, std::size_t room, World& world);

  /// kNo until it has a step.
  StepId stepId = kNo<StepId>;

 private:
  struct Lowered {
    bool heated;
    std::uint32_t obstacles;
    std::uint64_t resets;
    RequirementId requirement;
  };
  const Move* move_;
  /// Null for the plain one, which most are.
  std::unique_ptr<const Variant> variant_;
  SiteUse use_;
  boost::container::small_vector<Lowered, 1> lowered_;
};

class RoomModel {
 public:
  RoomModel(Lowering& lowering, std::size_t room, const std::vector<bool>& arrivals);
  RoomModel(const RoomModel&) = delete;
  RoomModel& operator=(const RoomModel&) = delete;

  /// What can be done by a player who stands at the node, and by one who is coming in through it.
  std::vector<Action>& actionsAt(std::size_t node) { return standing_[node]; }
  std::vector<Action>& entrancesAt(std::size_t node) { return entering_[node]; }
  RoomStates& states() { return states_; }
  const std::vector<Move>& moves() const { return moves_.all(); }

 private:
  /// Sorts the moves by node. Returns the resets that they depend on.
  std::uint64_t addActions(Lowering& lowering, std::size_t room);

  RoomMoves moves_;
  std::vector<std::vector<Action>> standing_;
  std::vector<std::vector<Action>> entering_;
  RoomStates states_;
};

}  // namespace smtroid::metroid
