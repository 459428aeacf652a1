// All that can be done in a room: its strats, and those that the format only implies.
#pragma once

#include <deque>
#include <vector>

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

inline constexpr std::string_view kComeInNormally = "Come In Normally";
inline constexpr std::string_view kLeaveNormally = "Leave Normally";

struct Move {
  enum class Role {
    Travel,
    /// Needs the node unlocked and its `interactionRequires` met.
    Interact,
    Take,
    Touch,
    /// `subject` is the node seen.
    View,
    /// `subject` is the index of one of the node's locks.
    Unlock,
    /// Only ever follows coming in immobile in G-mode, and leads on to an entrance strat.
    RegainMobility,
  };
  const Strat* strat = nullptr;
  Role role = Role::Travel;
  std::size_t subject = 0;
  /// An implicit strat may differ between a heated room and a cool one.
  Choice onlyInHeat = Choice::Any;
  /// A farm that lies part of the way along the strat.
  const Strat* midwayFarm = nullptr;

  bool comesIn() const { return strat->entrance || role == Role::RegainMobility; }
};

class RoomMoves {
 public:
  /// `arrivals` says for each node whether a connection leads to it.
  RoomMoves(const Lowering& lowering, std::size_t room, const std::vector<bool>& arrivals);

  /// Those with an entrance condition among them.
  const std::vector<Move>& all() const { return moves_; }

 private:
  Strat& imply(std::string name, std::size_t node, Move::Role role = Move::Role::Travel,
               Choice onlyInHeat = Choice::Any);
  Strat& implyEntrance(std::string name, std::size_t node, Entrance entrance,
                       Choice onlyInHeat = Choice::Any);
  void addInteractions(std::size_t index);
  void addExits(std::size_t index);
  void addDoorUnlock(std::size_t index);
  void addEntrances(std::size_t index);
  void addGModeReturns(std::size_t index);
  void addFarms(const EnemyGroup& group);
  void addFarmOnTheWay(const Strat& farm, const std::vector<std::size_t>& ends);

  const Room& room_;
  Conventions conventions_;
  std::deque<Strat> implied_;
  std::vector<Move> moves_;
};

}  // namespace smtroid::metroid
