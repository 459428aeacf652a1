#include "queries/review/metroid/link_ways.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/passages.h"
#include "region/metroid/lower/open_crossing.h"

namespace smtroid::metroid {
namespace {

std::optional<LoneRoom> withDoors(const LoneRoom& room, std::optional<DoorColor> color) {
  if (!color) return std::nullopt;
  LoneRoom changed = room;
  for (Node& node : changed.data.edit(0).nodes) {
    if (node.type == Node::Type::Door && node.subType != "elevator") node.color = *color;
  }
  return changed;
}

std::string purposeOf(const LoneRoom& room, const Move& move) {
  const std::vector<Node>& nodes = room.room().nodes;
  const std::optional<ItemId> item = nodes[move.strat->from].item;
  switch (move.role) {
    case Move::Role::Take: return "take " + (item ? room.data.catalog.equipment[*item].name : "");
    case Move::Role::Touch: return "touch";
    case Move::Role::View: return fmt::format("view {}", nodes[move.subject].id);
    case Move::Role::RegainMobility: return "regain mobility";
    case Move::Role::Travel:
    case Move::Role::Interact:
    case Move::Role::Unlock: break;
  }
  return "";
}

/// Each side platform is a way in of its own.
std::vector<std::shared_ptr<const Entrance>> waysIn(const Strat& strat) {
  if (!strat.entrance || strat.entrance->platforms.size() < 2) return {strat.entrance};
  std::vector<std::shared_ptr<const Entrance>> entrances;
  for (const SidePlatform& platform : strat.entrance->platforms) {
    auto one = std::make_shared<Entrance>(*strat.entrance);
    one->platforms = {platform};
    entrances.push_back(std::move(one));
  }
  return entrances;
}

/// One for each combination of states that the versions can be in, before any obstacle is cleared.
std::vector<Situation> distinctVisits(LinkIds link, const std::vector<RoomWays*>& versions) {
  std::set<int> entrances;
  std::set<std::optional<int>> detours = {std::nullopt};
  for (const RoomWays* version : versions) {
    for (const int entrance : version->entrances()) entrances.insert(entrance);
    for (const Reset& reset : version->room().resets) {
      for (const std::size_t node : reset.avoided) detours.emplace(version->room().nodes[node].id);
    }
  }
  std::vector<Situation> visits;
  std::set<std::vector<std::optional<RoomState>>> seen;
  for (const std::optional<int> visited : detours) {
    for (const int entrance : entrances) {
      const Situation visit{false, entrance, visited};
      auto states =
          mapped(versions, [&](RoomWays* one) { return one->stateIn(visit, link.first); });
      if (seen.insert(std::move(states)).second) visits.push_back(visit);
    }
  }
  for (Situation& visit : visits) visit.entranceMatters = visits.size() > 1;
  return visits;
}

}  // namespace

Comparison::Comparison(const std::vector<const Room*>& versions) {
  for (const Room* version : versions) {
    for (const std::string& name : version->obstacles) {
      if (std::ranges::count(obstacles_, name) == 0) obstacles_.push_back(name);
    }
    Room copy = *version;
    const auto note = [&](const Need& root, Sense sense) {
      for (const auto* test : allWithin<need::Obstacles>(root)) {
        (test->cleared == (sense == Sense::Holds) ? wanted_ : unwanted_) |=
            toCommon(*version, test->mask);
      }
    };
    forEachRootNeed(copy, [&](const Need& root) {
      note(root, Sense::Holds);
      for (const auto* negation : allWithin<need::Not>(root)) {
        for (const Need& part : negation->parts) note(part, Sense::Fails);
      }
    });
    for (const Node& node : version->nodes) {
      for (const Lock& lock : node.locks) note(lock.condition, Sense::Fails);
    }
  }
}

std::uint32_t Comparison::bitOf(const std::string& obstacle) const {
  return 1U << static_cast<unsigned>(std::ranges::find(obstacles_, obstacle) - obstacles_.begin());
}

std::uint32_t Comparison::toCommon(const Room& room, std::uint32_t own) const {
  std::uint32_t common = 0;
  for (std::size_t at = 0; (own >> at) != 0; ++at) {
    if (((own >> at) & 1U) != 0) common |= bitOf(room.obstacles[at]);
  }
  return common;
}

std::uint32_t Comparison::toOwn(const Room& room, std::uint32_t common) const {
  std::uint32_t own = 0;
  for (std::size_t at = 0; at < room.obstacles.size() && common != 0; ++at) {
    if ((common & bitOf(room.obstacles[at])) != 0) own |= 1U << at;
  }
  return own;
}

std::vector<std::string> Comparison::describe(const Situation& situation) const {
  std::vector<std::string> parts;
  if (situation.entranceMatters) {
    parts.push_back(fmt::format("having come in at node {}", situation.entrance));
  }
  if (situation.visited) parts.push_back(fmt::format("having been at node {}", *situation.visited));
  for (const std::string& obstacle : obstacles_) {
    if ((situation.cleared & bitOf(obstacle)) != 0) parts.push_back(obstacle + " cleared");
  }
  return parts;
}

audit::Contest Comparison::contestOf(const Way& way, const std::vector<Way>& rivals) {
  audit::Contest contest{way.requirement, {}};
  for (const Way& rival : rivals) {
    const bool comesInToo = way.entrance && rival.entrance
                                ? admitsAllOf(*rival.entrance, *way.entrance)
                                : way.entrance == rival.entrance;
    const bool endsAsWell = way.exit
                                ? rival.exit && servesAs(*rival.exit, *way.exit) &&
                                      rival.surroundings == way.surroundings
                                : !rival.exit && (way.cleared & ~rival.cleared & wanted_) == 0 &&
                                      (rival.cleared & ~way.cleared & unwanted_) == 0;
    if (rival.purpose != way.purpose || !comesInToo || !endsAsWell) continue;
    // What the rival does not set must be true already.
    std::vector<RequirementId> parts;
    for (const FactId fact : way.sets) {
      if (std::ranges::count(rival.sets, fact) == 0) parts.push_back(pool().add(HasFact{fact}));
    }
    parts.push_back(rival.requirement);
    contest.rivals.push_back(pool().all(parts));
  }
  sortUnique(contest.rivals);
  return contest;
}

RoomWays::RoomWays(const LoneRoom& room, const Reading& reading, Comparison& comparison)
    : recoloured_(withDoors(room, reading.doors)),
      room_(recoloured_ ? *recoloured_ : room),
      comparison_(comparison),
      lowering_(room_.data, reading.skill, mechanics_, world_),
      model_(lowering_, 0, room_.arrivals),
      import_(comparison, world_) {}

std::set<LinkIds> RoomWays::links() const {
  std::set<LinkIds> links;
  for (const Move& move : model_.moves()) links.insert(linkOf(room(), *move.strat));
  return links;
}

std::uint32_t RoomWays::obstaclesOn(LinkIds link) const {
  std::uint32_t own = 0;
  for (const Move& move : model_.moves()) {
    if (room().obstacles.empty() || linkOf(room(), *move.strat) != link || move.comesIn()) continue;
    own |= siteUseOf(room(), move, siteUseOf(room())).obstacles | move.strat->clearsObstacles |
           move.strat->resetsObstacles;
  }
  return comparison_.toCommon(room(), own);
}

std::vector<int> RoomWays::entrances() const {
  std::vector<int> ids;
  for (std::size_t node = 0; node < room_.arrivals.size(); ++node) {
    if (room_.arrivals[node]) ids.push_back(room().nodes[node].id);
  }
  if (ids.empty() && !room().nodes.empty()) ids.push_back(room().nodes.front().id);
  return ids;
}

std::optional<RoomState> RoomWays::stateIn(const Situation& situation, int node) {
  const auto here = room().nodeWithId(node);
  if (!here) return std::nullopt;
  RoomState state =
      model_.states().entered(room().nodeWithId(situation.entrance).value_or(*here), Physics::Air);
  if (const auto visited =
          situation.visited ? room().nodeWithId(*situation.visited) : std::nullopt) {
    Strat detour;
    detour.to = *visited;
    state = model_.states().after(state, detour);
  }
  state.node = *here;
  state.obstacles = comparison_.toOwn(room(), situation.cleared);
  return state;
}

Way RoomWays::outcomeOf(Action& action, const RoomState& state) {
  const Strat& strat = action.strat();
  RoomStates& states = model_.states();
  Way way{&strat};
  way.purpose = purposeOf(room_, action.move());
  const Step& step = world_.steps[action.step(lowering_, 0, world_)];
  for (const FactId fact : step.sets) way.sets.push_back(import_(fact));
  for (const LocationId location : step.collects) {
    way.sets.push_back(import_(world_.locations[location].emptied));
  }
  way.cleared = comparison_.toCommon(room(), action.after(states, state).obstacles);
  if (!leaves(strat)) return way;
  way.exit = strat.exit ? *strat.exit : Exit{};
  way.surroundings = {states.site(state).heated, states.physics(state, strat.to)};
  return way;
}

void RoomWays::addWays(Action& action, const RoomState& state, std::vector<Way>& ways) {
  const Strat& strat = action.strat();
  if (leaves(strat) && !room().nodes[strat.to].canLeave()) return;
  const Site site = model_.states().site(state);
  const RequirementId own = action.requirement(lowering_, site);
  if (own == kNever) return;
  const RequirementId discharge = lowering_.add(Cap{kChargeTimer, 0});
  const bool carries =
      strat.exit ? strat.exit->kind == Exit::Kind::Shinecharged : strat.endsCharged;
  for (const auto& entrance : waysIn(strat)) {
    RequirementId before =
        strat.startsCharged ? lowering_.add(AtLeast{kChargeTimer, 1}) : discharge;
    if (entrance) {
      before = lowering_.any({lowerOpenCrossing(lowering_, *entrance, strat.from, site),
                              lowerCrossingOnceMobile(lowering_, *entrance, strat.from, site)});
    }
    if (before == kNever) continue;
    Way& way = ways.emplace_back(outcomeOf(action, state));
    way.entrance = entrance;
    way.requirement = import_(lowering_.all({before, own, when(!carries, discharge)}));
  }
}

std::vector<Way> RoomWays::on(LinkIds link, const Situation& situation) {
  std::vector<Way> ways;
  const auto state = stateIn(situation, link.first);
  if (!state || (situation.arriving && !room_.arrivals[state->node])) return ways;
  for (Action& action :
       situation.arriving ? model_.entrancesAt(state->node) : model_.actionsAt(state->node)) {
    if (linkOf(room(), action.strat()) == link) addWays(action, *state, ways);
  }
  if (link.first == link.second && !situation.arriving) {
    ways.push_back({nullptr, import_(lowering_.add(Cap{kChargeTimer, 0}))});
    ways.back().cleared = comparison_.toCommon(room(), state->obstacles);
  }
  return ways;
}

std::vector<Situation> situationsOn(LinkIds link, const std::vector<RoomWays*>& versions) {
  std::uint32_t used = 0;
  for (const RoomWays* version : versions) used |= version->obstaclesOn(link);
  std::vector<Situation> situations;
  for (Situation situation : distinctVisits(link, versions)) {
    // Each subset of `used`, in ascending order.
    do {
      situations.push_back(situation);
      situation.cleared = (situation.cleared - used) & used;
    } while (situation.cleared != 0);
  }
  situations.push_back({true, link.first});
  return situations;
}

}  // namespace smtroid::metroid
