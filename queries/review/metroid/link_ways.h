// The ways along a link, in a form in which those of two strats, or of two versions of the room,
// can be set against each other. A link is looked at in every state of the room that it can tell
// apart, whether or not that state can arise.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "queries/review/audit/common_world.h"
#include "queries/review/audit/dominance.h"
#include "queries/review/metroid/readings.h"
#include "region/metroid/lower/open_room.h"

namespace smtroid::metroid {

/// The ids of the two nodes.
using LinkIds = std::pair<int, int>;
inline LinkIds linkOf(const Room& room, const Strat& strat) {
  return {room.nodes[strat.from].id, room.nodes[strat.to].id};
}

/// Nodes are given by id, and obstacles by the bits of the Comparison.
struct Situation {
  /// The player is still in the doorway, where only entrance strats apply.
  bool arriving = false;
  int entrance = 0;
  /// A node that has been passed since, and that some `resetRoom` forbids.
  std::optional<int> visited{};
  std::uint32_t cleared = 0;
  /// Whether it matters where the room was entered.
  bool entranceMatters = false;
};

struct Way {
  /// Null for doing nothing, which is a way along every loop.
  const Strat* strat = nullptr;
  /// In the Comparison's world.
  RequirementId requirement = kFree;
  std::vector<FactId> sets{};
  std::uint32_t cleared = 0;
  /// What it achieves that only a way with the same purpose can.
  std::string purpose{};
  /// With at most one side platform.
  std::shared_ptr<const Entrance> entrance{};
  std::optional<Exit> exit{};
  /// What the room beyond can feel of this one.
  std::pair<bool, Physics> surroundings{};
};

/// What the versions of one room have in common.
class Comparison : public audit::CommonWorld {
 public:
  explicit Comparison(const std::vector<const Room*>& versions);

  /// From the bits of a version's obstacles to those used here, and back.
  std::uint32_t toCommon(const Room& room, std::uint32_t own) const;
  std::uint32_t toOwn(const Room& room, std::uint32_t common) const;
  std::vector<std::string> describe(const Situation& situation) const;

  /// The way, against those of the rivals that lead to the same or better.
  audit::Contest contestOf(const Way& way, const std::vector<Way>& rivals);

 private:
  std::uint32_t bitOf(const std::string& obstacle) const;

  std::vector<std::string> obstacles_;
  /// Those that something asks to be cleared, and not to be.
  std::uint32_t wanted_ = 0;
  std::uint32_t unwanted_ = 0;
};

/// One version of the room, under one reading.
class RoomWays {
 public:
  /// All three must outlive it.
  RoomWays(const LoneRoom& room, const Reading& reading, Comparison& comparison);

  const Room& room() const { return room_.room(); }
  std::set<LinkIds> links() const;
  std::vector<Way> on(LinkIds link, const Situation& situation);

  /// The obstacles that the link's ways test or change.
  std::uint32_t obstaclesOn(LinkIds link) const;
  /// Where the room can be entered, or else any one node.
  std::vector<int> entrances() const;
  /// At the node, or absent if this version lacks it.
  std::optional<RoomState> stateIn(const Situation& situation, int node);

 private:
  void addWays(Action& action, const RoomState& state, std::vector<Way>& ways);
  Way outcomeOf(Action& action, const RoomState& state);

  std::optional<LoneRoom> recoloured_;
  const LoneRoom& room_;
  Comparison& comparison_;
  Mechanics mechanics_;
  World world_;
  Lowering lowering_;
  RoomModel model_;
  audit::CommonWorld::Importer import_;
};

std::vector<Situation> situationsOn(LinkIds link, const std::vector<RoomWays*>& versions);

}  // namespace smtroid::metroid
