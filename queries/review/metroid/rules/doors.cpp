// `door-reference`, `unopenable-door`, `unstated-toilet`, and the entrances and exits that their
// door faces the wrong way for.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

class DoorChecker {
 public:
  DoorChecker(const Room& room, const Strat& strat, RoomReport& report)
      : room_(room), strat_(strat), report_(report) {
    for (const DoorUnlock& entry : strat.unlocksDoors) unlocked_.insert(entry.node);
    const auto noteTests = [&](const Need& root) {
      for (const auto* test : allWithin<need::DoorUnlocked>(root)) tested_.emplace(test->node);
    };
    noteTests(strat.need);
    if (!strat.entrance) return;
    for (const SidePlatform& platform : strat.entrance->platforms) noteTests(platform.need);
  }

  void check() {
    for (const std::size_t node : unlocked_) checkUnlock(node);
    for (const std::size_t node : tested_) checkTest(node);
  }

 private:
  void add(Severity severity, std::string_view key, std::size_t node, std::string_view rest) {
    const std::string subject = fmt::format("{} names node {}", key, room_.nodes[node].id);
    report_.add(Kind::DoorReference, severity, strat_, fmt::format("Its {}, {}.", subject, rest),
                subject);
  }

  /// A door that the strat needs open and has no way to open, which a wrong unlock was meant for.
  std::optional<std::size_t> uncovered() const {
    for (const std::size_t node : tested_) {
      const bool openedBefore = node == strat_.from && !strat_.entrance;
      if (room_.nodes[node].canLeave() && !unlocked_.contains(node) && !openedBefore) return node;
    }
    return std::nullopt;
  }

  void checkUnlock(std::size_t node) {
    const auto meant = uncovered();
    const std::string advice = meant ? fmt::format("Give it \"nodeId\": {}, the door that it tests",
                                                   room_.nodes[*meant].id)
                                     : "Give it the door's nodeId, or remove it";
    if (!room_.nodes[node].canLeave()) {
      add(Severity::Error, "unlocksDoors", node, "which is no door. " + advice);
    } else if (meant && !tested_.contains(node) && !(leaves(strat_) && node == strat_.to)) {
      add(Severity::Warning, "unlocksDoors", node, "which it does not need open. " + advice);
    }
  }

  void checkTest(std::size_t node) {
    if (!room_.nodes[node].canLeave()) {
      add(Severity::Error, "doorUnlockedAtNode", node,
          "which is no door, so the test always passes");
    } else if (strat_.exit && strat_.bypass == Strat::Bypass::No && node == strat_.to) {
      add(Severity::Warning, "doorUnlockedAtNode", node,
          "which leaving through it already implies. Name the other door, or remove the test");
    } else if (unlocked_.empty() && uncovered() == node) {
      add(Severity::Warning, "doorUnlockedAtNode", node,
          "but it has no unlocksDoors for that door. Add one, or name the door that is meant");
    }
  }

  const Room& room_;
  const Strat& strat_;
  RoomReport& report_;
  std::set<std::size_t> unlocked_;
  std::set<std::size_t> tested_;
};

/// Whether a randomizer can give it a colour.
bool hasAShell(const Node& node) {
  constexpr std::array<std::string_view, 6> kShells = {"blue",   "red",  "green",
                                                       "yellow", "gray", "eye"};
  return node.type == Node::Type::Door && node.implicit.doorUnlocks &&
         std::ranges::count(kShells, node.subType) > 0;
}

bool suits(Entrance::Kind kind, Orientation door) {
  using In = Entrance::Kind;
  constexpr std::array kFromBelow = {In::WallJumpBelow, In::SpaceJumpBelow, In::PlatformBelow};
  constexpr std::array kAlongAFloor = {In::Running,        In::Jumping,
                                       In::Shinecharging,  In::GettingBlueSpeed,
                                       In::Speedballing,   In::BombBoost,
                                       In::Mockball,       In::SidePlatform,
                                       In::DoorStuckSetup, In::StutterShinecharging};
  if (std::ranges::count(kFromBelow, kind) > 0) return door == Orientation::Down;
  return std::ranges::count(kAlongAFloor, kind) == 0 || door == Orientation::Left ||
         door == Orientation::Right;
}

bool suits(Exit::Kind kind, Orientation door) {
  using Out = Exit::Kind;
  if (kind == Out::DoorFrameBelow || kind == Out::PlatformBelow) return door == Orientation::Up;
  const bool alongAFloor =
      kind == Out::Runway || kind == Out::Mockball || kind == Out::SidePlatform;
  return !alongAFloor || door == Orientation::Left || door == Orientation::Right;
}

}  // namespace

void checkDoorReferences(const Room& room, RoomReport& report) {
  forEachStrat(room, [&](const Strat& strat) { DoorChecker(room, strat, report).check(); });
}

void checkExitsUnlock(const Room& room, RoomReport& report) {
  for (const Strat& strat : room.strats) {
    const Node& door = room.nodes[strat.to];
    // A player who stands at the door can open it first.
    const bool openedFirst = strat.from == strat.to && !strat.entrance;
    if (!strat.exit || strat.unknown || strat.bypass != Strat::Bypass::No || openedFirst ||
        !hasAShell(door) ||
        std::ranges::count(strat.unlocksDoors, strat.to, &DoorUnlock::node) > 0) {
      continue;
    }
    report.add(Kind::UnopenableDoor, Severity::Warning, strat,
               fmt::format(
                   "It leaves through node {}, and has no unlocksDoors for it, so it cannot open a "
                   "coloured door there. Add one, with \"never\" if that is meant.",
                   door.id));
  }
}

void checkToiletIsStated(const Room& room, RoomReport& report) {
  std::vector<const Strat*> silent;
  // Older data has no such key.
  bool anyStates = false;
  for (const Strat& strat : room.strats) {
    const Node& door = room.nodes[strat.from];
    if (!strat.entrance || strat.unknown || !door.isVertical() || !hasAShell(door)) continue;
    const bool states =
        report.source().contentOf(strat)["entranceCondition"].contains("comesThroughToilet");
    anyStates = anyStates || states;
    if (!states) silent.push_back(&strat);
  }
  if (!anyStates) return;
  for (const Strat* strat : silent) {
    report.add(
        Kind::UnstatedToilet, Severity::Warning, *strat,
        "It comes in through a vertical door, and does not say whether that works through the "
        "Toilet, as the room's other entrances do. Add comesThroughToilet.");
  }
}

void checkDoorOrientations(const Room& room, RoomReport& report) {
  for (const Strat& strat : room.strats) {
    const auto check = [&](const auto& condition, const Node& door, const std::string& key) {
      if (!condition || door.type != Node::Type::Door || door.orientation == Orientation::None ||
          suits(condition->kind, door.orientation)) {
        return;
      }
      report
          .add(Kind::DeadStrat, Severity::Warning, strat,
               fmt::format("Its {} cannot be met at node {}, which faces the wrong way for it.",
                           key, door.id),
               key)
          .conflict = {report.source().keyOf(strat, key)};
    };
    check(strat.entrance, room.nodes[strat.from], "entranceCondition");
    check(strat.exit, room.nodes[strat.to], "exitCondition");
  }
}

}  // namespace smtroid::metroid
