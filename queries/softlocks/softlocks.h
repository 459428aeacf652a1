// `softlocks`: the places, pickups and flags after which the goal is out of reach for good. The
// goal is to get back to `from`, or else `to`.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "queries/core/evidence.h"
#include "queries/core/goal.h"
#include "region/model/explanation.h"

namespace smtroid {

struct SoftlocksQuestion {
  /// Absent if it is to get back to the start.
  std::optional<Goal> goal;
  /// The player has run out of these on standing at a place.
  std::vector<ResourceId> lost{};
};

struct SoftlockAnswer {
  /// Some of what was lost, and a route on to the goal with just that.
  struct Rescue {
    Additions kept;
    Evidence wayOut;
  };
  /// Standing at a place, or else gaining a fact.
  struct Loss {
    PlaceId place;
    FactId fact;
    Evidence wayIn;
    /// Which of `noWayOut` covers it.
    std::size_t proof;
    /// The first step of the route after which the goal is lost; absent if it is from the start.
    std::optional<ReplayedStep> cause;
    std::optional<Rescue> rescue{};

    const ReplayedRoute& routeIn() const { return *wayIn.route(); }
  };
  /// That the goal cannot be met after any of the moments.
  struct DeadEnd {
    std::vector<std::string> places;
    std::vector<std::string> facts;
    Evidence evidence;
  };

  /// Such as "get back to Landing Site/Ship".
  std::string goal;
  /// Pickups and flags are asked about too, and not only places.
  bool withFacts = false;
  /// The names of the resources that the player is taken to have run out of.
  std::vector<std::string> lost;
  /// Places first, and each kind in the world's order.
  std::vector<Loss> losses;
  std::vector<DeadEnd> noWayOut;
  /// Routes on to the goal. Each vouches for all that it passes.
  std::vector<Evidence> waysOut;
  /// That whatever is not lost, and has no replayed route on to the goal, cannot come about at all.
  std::optional<Evidence> rest;
  /// The names of what has a way in, and neither a way out nor a proof.
  std::vector<std::string> unsettled;
  /// Why the lists may be incomplete; empty if they are not.
  std::string doubt = Unknown().reason;

  /// "Room/Node" for a place or a pickup, or the flag.
  static std::string nameOf(const World& world, PlaceId place, FactId fact);
  std::size_t placeCount() const;
  /// The losses by the step that causes them, in the order of each group's first.
  std::vector<std::vector<const Loss*>> traps() const;

  Verdict verdict() const;
  std::string reason() const { return doubt; }
  Argument argument() const;
  Listed listed(const World& world) const;
};

}  // namespace smtroid
