// Objectives that are met by going somewhere. Each errand is a new flag, which a new strat sets.
#pragma once

#include <string>
#include <vector>

#include "region/metroid/model/data.h"

namespace smtroid::metroid {

/// The data knows neither which map tiles a strat uncovers nor which enemies it kills, so an
/// objective about those is replaced by one that lies to one side of it.
enum class ObjectiveBound {
  /// Whoever meets the objective meets this, so a no holds.
  Outer,
  /// This asks for all that the data can say, which may be more than the game does.
  Inner,
};

/// A strat that stays at the node, and leaves carried suits alone.
Strat standingAt(std::size_t node, std::string name);

/// Each function gives the need that its errands are done.
class Errands {
 public:
  /// `objective` begins the name of each flag, and `strat` is that of each strat.
  Errands(Data& data, std::string objective, std::string strat)
      : data_(data), objective_(std::move(objective)), strat_(std::move(strat)) {}

  /// Meeting `need` at any of the nodes.
  Need at(const std::vector<NodeRef>& nodes, const Need& need);
  /// Being in any of the rooms.
  Need enter(const std::vector<std::size_t>& rooms);
  /// Outer: being in the room. Inner: standing at a node in each of its tiles that has one.
  Need explore(std::size_t room, ObjectiveBound bound);
  /// Outer: being in the room while they are, with a weapon that harms them. Inner: killing each
  /// group where it lives.
  Need kill(std::size_t room, const std::vector<EnemyId>& enemies, ObjectiveBound bound);

 private:
  std::vector<NodeRef> nodesOf(std::size_t room) const;
  Need armedAgainst(EnemyId enemy) const;
  Need killing(const EnemyGroup& group) const;

  Data& data_;
  std::string objective_;
  std::string strat_;
};

}  // namespace smtroid::metroid
