#include "solver/plan/polish.h"

#include <algorithm>
#include <map>

#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// A pool is worth up to this many steps, in so many parts, until it is half full. That is less
/// than two doors, so no trip to another room is made for comfort.
constexpr int kWorthOfAPool = 12;
constexpr int kPartsOfAPool = 4;
/// The most that a pickup on the way may add to the cost.
constexpr int kDetour = 10;
constexpr std::size_t kMostTries = 6;
/// A search ends after so many labels in a row that come to no new vertex.
constexpr std::size_t kStaleLabels = 1500;

}  // namespace

Polisher::Polisher(const SearchContext& context, Itinerary& itinerary)
    : context_(context),
      world_(context.world()),
      index_(context.index()),
      itinerary_(itinerary),
      evaluator_(context.memory(), world_, IfUnmodelled::Fail),
      search_(context, Search::Order::Nearest, Search::kNarrow) {}

bool Polisher::meetsATarget(std::size_t position) const {
  return itinerary_.before(position + 1).targetsMet > itinerary_.before(position).targetsMet;
}

bool Polisher::isEvent(std::size_t position) const {
  return meetsATarget(position) || !itinerary_.gainsAt(position).empty();
}

bool Polisher::leavesRoom(std::size_t position) const {
  const Edge& edge = world_.edges()[itinerary_.route()[position]];
  return index_.standing[edge.to] == 0;
}

std::span<const EdgeId> Polisher::stepsOf(Leg leg) const {
  return std::span(itinerary_.route()).subspan(leg.first, leg.end - leg.first);
}

int Polisher::doorsOn(std::span<const EdgeId> edges) const {
  return static_cast<int>(std::ranges::count_if(
      edges, [&](EdgeId edge) { return index_.standing[world_.edges()[edge].to] == 0; }));
}

int Polisher::fewestDoorsFor(Leg leg) const {
  IdSet<RoomId> end;
  end.insert(index_.roomOf[itinerary_.before(leg.end).at]);
  const VertexId start = itinerary_.before(leg.first).at;
  // A player who is in a doorway has been charged for that door already.
  return std::max(0, index_.guideTo(end)[index_.roomOf[start]] / WorldIndex::kRoomCost -
                         (index_.standing[start] == 0 ? 1 : 0));
}

int Polisher::costOf(std::span<const EdgeId> edges) {
  int cost = 0;
  for (const EdgeId id : edges) {
    const Edge& edge = world_.edges()[id];
    cost += index_.costOf(edge);
    if (evaluator_->mayPass(edge.requirement)) cost += evaluator_->tierOf(edge.requirement);
  }
  return cost;
}

int Polisher::worthOf(const Levels& levels, Refills refills) const {
  int worth = 0;
  for (const ResourceId id : world_.resources.ids()) {
    const Resource& resource = world_.resources[id];
    const int capacity = evaluator_->most().capacity[id];
    if (resource.kind != Resource::Kind::Pool || capacity == 0) continue;
    if (resource.minimum > 0) {
      worth += std::min(kPartsOfAPool, 2 * kPartsOfAPool * levels[id] / capacity) * kWorthOfAPool /
               kPartsOfAPool;
    } else if (refills == Refills::All) {
      worth += kWorthOfAPool * levels[id] / capacity;
    }
  }
  return worth;
}

void Polisher::forEachLeg(const Ends& pinned, const Ends& end,
                          const std::function<std::size_t(Leg)>& improve) {
  for (std::size_t first = 0; first < itinerary_.route().size();) {
    std::size_t last = first;
    while (last < itinerary_.route().size() && !pinned(last) && !end(last)) ++last;
    const bool pins = last == itinerary_.route().size() || pinned(last);
    first = pins ? improve({first, last}) + 1 : improve({first, last + 1});
  }
  itinerary_.settle();
}

void Polisher::setOut(const Walk& walk, RoomId room) {
  constexpr int kSlackShare = 16;
  IdSet<RoomId> rooms;
  rooms.insert(room);
  Levels slack;
  for (const ResourceId id : world_.resources.ids())
    slack.set(id, walk.progress.capacity[id] / kSlackShare);
  evaluator_->assume(walk.progress);
  search_.clear();
  search_.setSlack(slack);
  search_.setGuide(index_.guideTo(rooms));
  for (const Levels& levels : walk.front) search_.offer(walk.at, levels);
}

std::vector<LabelId> Polisher::waysTo(const Walk& walk, VertexId vertex, int bound,
                                      const Aim& aim) {
  setOut(walk, index_.roomOf[vertex]);
  std::vector<LabelId> ways;
  while (const auto id = search_.next()) {
    const Label& label = search_.labels()[*id];
    if (search_.boundOf(*id) >= bound) continue;
    if (search_.staleness() > kStaleLabels) break;
    if (label.vertex == vertex) ways.push_back(*id);
    // Within a room a poorer label may be the easier way. Across rooms there are too many of them.
    if (aim.withinRoom ? index_.standing[label.vertex] != 0 || label.parent == kNo<LabelId>
                       : label.live)
      expandExactly(context_, search_, *id, *evaluator_);
  }
  return ways;
}

std::size_t Polisher::improve(Leg leg, const Aim& aim) {
  const int doors = doorsOn(stepsOf(leg));
  if (aim.fewerDoors && doors <= fewestDoorsFor(leg)) return leg.end;
  const Walk walk = itinerary_.walkTo(leg.first);
  evaluator_->assume(walk.progress);
  const auto worth = [&](const Levels& levels) { return worthOf(levels, aim.refills); };
  // A leg that leaves out some progress is judged by what it was promised.
  const Itinerary::State end = itinerary_.before(leg.end);
  const int score = costOf(stepsOf(leg)) - worth(*std::ranges::max_element(end.front, {}, worth));
  const int bound = score + worth(fullLevels(world_, walk.progress));
  if (bound <= 0) return leg.end;

  std::vector<LabelId> ways = waysTo(walk, end.at, bound, aim);
  const auto scoreOf = [&](LabelId id) {
    return search_.labels()[id].cost - worth(search_.labels()[id].levels);
  };
  std::ranges::stable_sort(ways, {}, scoreOf);
  std::erase_if(ways, [&](LabelId way) {
    return scoreOf(way) >= score || (aim.fewerDoors && doorsOn(search_.pathTo(way)) >= doors);
  });
  const auto wealthOf = [&](LabelId id) { return context_.wealth(search_.labels()[id].levels); };
  // If the best few leave too little for the rest, the richest may still do.
  if (ways.size() > kMostTries) {
    ways[kMostTries - 1] = *std::ranges::max_element(ways, {}, wealthOf);
    ways.resize(kMostTries);
  }
  Front tooLittle;
  for (const LabelId way : ways) {
    const Route path = search_.pathTo(way);
    if (std::ranges::equal(path, stepsOf(leg))) break;
    if (!addToFront(tooLittle, search_.labels()[way].levels)) continue;
    if (itinerary_.replace(leg.first, leg.end, path)) return leg.first + path.size();
  }
  return leg.end;
}

void Polisher::goStraightFor(const IdSet<FactId>& needed) {
  const auto pinned = [&](std::size_t position) {
    return meetsATarget(position) ||
           std::ranges::any_of(itinerary_.gainsAt(position), [&](FactId fact) {
             const Fact::Kind kind = world_.facts[fact].kind;
             return needed.contains(fact) && kind != Fact::Kind::Door && kind != Fact::Kind::Lock;
           });
  };
  forEachLeg(
      pinned, [](std::size_t) { return false; },
      [&](Leg leg) { return improve(leg, {.fewerDoors = true}); });
}

void Polisher::improveLegs() {
  forEachLeg([&](std::size_t position) { return isEvent(position); },
             [](std::size_t) { return false; }, [&](Leg leg) { return improve(leg, {}); });
}

void Polisher::improveRooms(Refills refills) {
  forEachLeg([&](std::size_t position) { return isEvent(position); },
             [&](std::size_t position) { return leavesRoom(position); },
             [&](Leg leg) { return improve(leg, {.refills = refills, .withinRoom = true}); });
  if (refills == Refills::All) return;
  for (std::size_t position = 0; position < itinerary_.route().size(); ++position)
    easeStep(position);
  itinerary_.settle();
}

/// A search keeps the richer of two ways, and does not move a step that gains a fact.
void Polisher::easeStep(std::size_t position) {
  evaluator_->assume(*itinerary_.before(position).progress);
  const Edge own = world_.edges()[itinerary_.route()[position]];
  const int tier = evaluator_->mayPass(own.requirement) ? evaluator_->tierOf(own.requirement) : 0;
  if (tier == 0) return;
  const Step& step = world_.steps[own.step];
  std::vector<std::pair<int, EdgeId>> easier;
  for (const EdgeId id : world_.edgesFrom(own.from)) {
    const Edge& edge = world_.edges()[id];
    const Step& other = world_.steps[edge.step];
    if (edge.to == own.to && other.sets == step.sets && other.collects == step.collects &&
        other.kind == step.kind && context_.kindOf(edge.step) == context_.kindOf(own.step) &&
        (own.from != own.to || evaluator_->mayGain(edge.requirement) || isEvent(position)) &&
        evaluator_->mayPass(edge.requirement) && evaluator_->tierOf(edge.requirement) < tier)
      easier.emplace_back(evaluator_->tierOf(edge.requirement), id);
  }
  std::ranges::sort(easier);
  for (const auto& [its, edge] : easier) {
    if (itinerary_.replace(position, position + 1, {edge})) return;
  }
}

void Polisher::cutTrips() {
  for (std::size_t first = 0; first < itinerary_.route().size(); ++first) {
    std::size_t end = first;
    while (end < itinerary_.route().size() && !isEvent(end)) ++end;
    for (; end > first; --end) {
      if (itinerary_.before(end).at == itinerary_.before(first).at &&
          doorsOn(stepsOf({first, end})) > 0 && itinerary_.replace(first, end, {}))
        break;
    }
  }
  itinerary_.settle();
}

IdSet<FactId> Polisher::takeWhatIsOnTheWay() {
  const Problem& problem = context_.problem();
  const IdSet<FactId> taken = itinerary_.before(itinerary_.route().size()).progress->facts;
  IdSet<FactId> wanted;
  for (const Location& location : world_.locations) {
    const ItemId item = problem.itemOf(location.emptied);
    if (item != kNo<ItemId> && world_.items[item].resource != kNo<ResourceId> &&
        !taken.contains(location.emptied))
      wanted.insert(location.emptied);
  }
  const IdSet<FactId> before = wanted;
  forEachLeg([&](std::size_t position) { return isEvent(position); },
             [&](std::size_t position) { return leavesRoom(position); },
             [&](Leg leg) { return takeOne(leg, wanted); });
  IdSet<FactId> gathered;
  for (const FactId fact : before.without(wanted)) gathered.insert(fact);
  return gathered;
}

std::size_t Polisher::takeOne(Leg leg, IdSet<FactId>& wanted) {
  const VertexId end = itinerary_.before(leg.end).at;
  const RoomId room = index_.roomOf[end];
  const auto liesHere = [&](FactId fact) {
    return world_.places[world_.locations[world_.facts[fact].location].place].room == room;
  };
  if (std::ranges::none_of(wanted.members(), liesHere)) return leg.end;
  const Walk walk = itinerary_.walkTo(leg.first);
  setOut(walk, room);
  const int bound = costOf(stepsOf(leg)) + kDetour;

  std::map<FactId, Route> waysThere;
  while (const auto id = search_.next()) {
    const Label& label = search_.labels()[*id];
    if (label.cost >= bound || (index_.standing[label.vertex] == 0 && label.parent != kNo<LabelId>))
      continue;
    expandExactly(
        context_, search_, *id, *evaluator_, [&](LabelId from, EdgeId edge, const Front&) {
          const Step& step = world_.stepOf(edge);
          const FactId fact =
              step.kind == Step::Kind::Take ? world_.locations[step.location].emptied : kNo<FactId>;
          if (fact != kNo<FactId> && wanted.contains(fact) && !waysThere.contains(fact))
            (waysThere[fact] = search_.pathTo(from)).push_back(edge);
          return false;
        });
  }
  for (const auto& [fact, there] : waysThere) {
    Walk richer = walk;
    if (!itinerary_.walker().extend(richer, there)) continue;
    for (const LabelId way : waysTo(richer, end, bound - costOf(there), {.withinRoom = true})) {
      Route path = there;
      std::ranges::copy(search_.pathTo(way), std::back_inserter(path));
      if (!itinerary_.replace(leg.first, leg.end, path)) continue;
      wanted.erase(fact);
      return takeOne({leg.first + there.size(), leg.first + path.size()}, wanted);
    }
  }
  return leg.end;
}

}  // namespace smtroid
