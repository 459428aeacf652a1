#include "region/metroid/lower/round_trips.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>

#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/move_lowering.h"
#include "region/metroid/lower/room_states.h"

namespace smtroid::metroid {
namespace {

/// How far a round trip has got.
struct Position {
  NodeRef at;
  bool heated = false;
  std::uint32_t obstacles = 0;
  /// It has gone out by the door that it is at.
  bool left = false;

  Site site() const { return {at.room, heated, obstacles}; }
  Position after(const Strat& strat) const {
    return {{at.room, strat.to}, heated, strat.obstaclesAfter(obstacles), leaves(strat)};
  }
};
using PositionTest = std::function<bool(const Position&)>;

struct Walk : Position {
  RoundTrip trip;
};
using Walks = std::vector<Walk>;

/// It does nothing that a route would have to show.
bool onlyMoves(const Strat& strat) {
  const bool leavesNormally = !strat.exit || strat.exit->kind == Exit::Kind::Normally;
  return leavesNormally && !strat.unknown && !strat.startsCharged && !strat.regainsMobility &&
         strat.farmDrops.empty() && strat.setsFlags.empty() && strat.collects.empty();
}

class TripFinder {
 public:
  explicit TripFinder(Lowering& lowering) : lowering_(lowering), data_(lowering.data()) {}

  Walks tripsBy(NodeRef door, std::size_t farm) {
    const Walk start{freshAt(door), {door.node}};
    const auto isBack = [&](const Position& now) {
      return !now.left && (now.at == door || now.at.node == farm);
    };
    const auto turnBack = [&](const Walk& out) { return turnBackTo(door, out); };
    const auto comeBack = [&](const Walk& back) {
      return then(comeInBy(door, back), [&](const Walk& in) { return shortestWays(in, isBack); });
    };
    return shortestFew(then(shortestFew(then(leaveBy(door, start), turnBack)), comeBack));
  }

 private:
  Position freshAt(NodeRef door) const {
    return {door, isHeated(*data_.rooms[door.room], door.node)};
  }

  /// Each trip makes a farm of its own, and one door of the game has over a hundred.
  static Walks shortestFew(Walks walks) {
    constexpr std::size_t kMostTrips = 8;
    std::ranges::stable_sort(walks, {}, [](const Walk& walk) { return walk.trip.strats.size(); });
    walks.resize(std::min(walks.size(), kMostTrips));
    return walks;
  }

  static Walks then(const Walks& walks, const std::function<Walks(const Walk&)>& goOn) {
    Walks longer;
    for (const Walk& walk : walks) {
      std::ranges::move(goOn(walk), std::back_inserter(longer));
      requireFewVariants(longer.size());
    }
    return longer;
  }

  /// The doors beyond this one from which it can be come back to.
  std::vector<NodeRef> doorsBeyond(NodeRef door) const {
    std::vector<NodeRef> doors;
    for (const Connection& out : data_.connections) {
      if (out.from == door && data_.node(out.to).color != DoorColor::Wall &&
          std::ranges::count(data_.connections, Connection{out.to, door}) > 0) {
        doors.push_back(out.to);
      }
    }
    return doors;
  }

  /// From having gone out by the door, to being about to come in by it.
  Walks turnBackTo(NodeRef door, const Walk& out) {
    Walks back;
    for (const NodeRef far : doorsBeyond(door)) {
      const auto turn = [&](const Walk& in) {
        const bool goesOn = in.left && in.at != far;
        return goesOn ? backThroughToilet(far, in) : leaveBy(far, in);
      };
      // A door that leads to itself has no far side.
      std::ranges::move(far == door ? Walks{out} : then(comeInBy(far, out), turn),
                        std::back_inserter(back));
    }
    return back;
  }

  /// Nobody can stop in the Toilet, so the turn is made in the room beyond it.
  Walks backThroughToilet(NodeRef near, const Walk& through) {
    if (!data_.node(near).isToiletDoor() || passedToilet_) return {};
    passedToilet_ = true;
    Walks back = then(turnBackTo(through.at, through),
                      [&](const Walk& walk) { return comeInBy(through.at, walk); });
    passedToilet_ = false;
    std::erase_if(back, [&](const Walk& walk) { return !walk.left || walk.at != near; });
    return back;
  }

  StratName implicitAt(NodeRef door, std::string_view name, std::size_t to) const {
    return {idAt<RoomId>(door.room), std::string(name), data_.node(door).id,
            data_.node({door.room, to}).id};
  }

  void add(Walk walk, StratName name, RequirementId requirement, Walks& walks) {
    if (requirement == kNever) return;
    walk.trip.requirement = lowering_.all({walk.trip.requirement, requirement});
    walk.trip.strats.push_back(std::move(name));
    walks.push_back(std::move(walk));
  }

  void addStrat(const Walk& walk, const Strat& strat, RequirementId crossing, Walks& walks) {
    const RequirementId own = lowerMove(lowering_, {&strat}, {}, walk.site());
    add({walk.after(strat), walk.trip}, nameOf(data_, walk.at.room, strat),
        lowering_.all({crossing, own}), walks);
  }

  Walks comeInBy(NodeRef door, const Walk& before) {
    const Node& node = data_.node(door);
    const Walk in{freshAt(door), before.trip};
    Walks walks;
    if (node.implicit.comeInNormally) {
      Walk spawned = in;
      spawned.at.node = node.spawnAt.value_or(door.node);
      add(spawned, implicitAt(door, kComeInNormally, spawned.at.node), kFree, walks);
      if (!node.spawnAt) return walks;
    }
    Departure departure;
    departure.heated = before.heated;
    departure.throughToilet = data_.node(before.at).isToiletDoor();
    const Site site = in.site();
    for (const Strat& strat : data_.rooms[door.room]->strats) {
      if (strat.from != door.node || !strat.entrance || !onlyMoves(strat) ||
          strat.entrance->kind != Entrance::Kind::Normally) {
        continue;
      }
      addStrat(in, strat, lowerCrossing({lowering_, departure, *strat.entrance, door.node, site}),
               walks);
    }
    return walks;
  }

  Walks leaveBy(NodeRef door, const Walk& start) {
    const Node& node = data_.node(door);
    if (!node.canLeave() || node.color == DoorColor::Wall) return {};
    const auto canGoOut = [&](const Position& now) {
      return now.at == door && (now.left || node.implicit.leaveNormally);
    };
    Walks walks;
    for (Walk& walk : shortestWays(start, canGoOut)) {
      if (walk.left) {
        walks.push_back(std::move(walk));
        continue;
      }
      walk.left = true;
      const RequirementId open = canInteract(lowering_, door.node, walk.site());
      add(std::move(walk), implicitAt(door, kLeaveNormally, door.node), open, walks);
    }
    return walks;
  }

  /// The ways on within the room, by the fewest strats, to where `arrived` holds.
  Walks shortestWays(const Walk& start, const PositionTest& arrived) {
    if (arrived(start)) return {start};
    std::set<std::pair<std::size_t, std::uint32_t>> seen;
    const auto isNew = [&](const Position& next) {
      return !next.left && !seen.contains({next.at.node, next.obstacles});
    };
    for (Walks walks = {start}; !walks.empty() && !start.left; walks = oneStratOn(walks, isNew)) {
      if (Walks there = oneStratOn(walks, arrived); !there.empty()) return there;
      for (const Walk& walk : walks) seen.emplace(walk.at.node, walk.obstacles);
    }
    return {};
  }

  Walks oneStratOn(const Walks& walks, const PositionTest& wanted) {
    return then(walks, [&](const Walk& walk) {
      Walks longer;
      for (const Strat& strat : data_.rooms[walk.at.room]->strats) {
        if (strat.from == walk.at.node && !strat.entrance && onlyMoves(strat) &&
            wanted(walk.after(strat)))
          addStrat(walk, strat, kFree, longer);
      }
      return longer;
    });
  }

  Lowering& lowering_;
  const Data& data_;
  bool passedToilet_ = false;
};

}  // namespace

std::vector<RoundTrip> roundTripsBy(Lowering& lowering, NodeRef door, std::size_t farm) {
  std::vector<RoundTrip> trips;
  for (Walk& walk : TripFinder(lowering).tripsBy(door, farm)) trips.push_back(std::move(walk.trip));
  return trips;
}

}  // namespace smtroid::metroid
