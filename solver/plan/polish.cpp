#include "solver/plan/polish.h"

#include <algorithm>

#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// A pool is worth up to this many steps, in so many parts, until it is half full. That is less
/// than two doors, so no trip to another room is made for comfort.
constexpr int kWorthOfAPool = 12;
constexpr int kPartsOfAPool = 4;
constexpr std::size_t kMostTries = 6;
/// A search may expand so many for each step that a leg has, and for each that it could save.
constexpr std::size_t kLabelsToPolishAStep = 20;

}  // namespace

Polisher::Polisher(const SearchContext& context, Itinerary& itinerary)
    : context_(context),
      world_(context.world()),
      index_(context.index()),
      itinerary_(itinerary),
      evaluator_(context.memory(), world_, IfUnmodelled::Fail),
      guide_(context),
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

int Polisher::costOf(std::span<const EdgeId> edges) {
  int cost = 0;
  for (const EdgeId id : edges) {
    const Edge& edge = world_.edges()[id];
    cost += index_.costOfComingTo(edge.to);
    if (evaluator_->mayPass(edge.requirement)) cost += evaluator_->tierOf(edge.requirement);
  }
  return cost;
}

int Polisher::worthOf(const Levels& levels, Refills refills) const {
  int worth = 0;
  for (const ResourceId id : world_.resources.ids()) {
    const Resource& resource = world_.resources[id];
    const int capacity = evaluator_->most().capacity[id];
    if (resource.kind != Resource::Kind::Pool || capacity == 0 || refills == Refills::None)
      continue;
    if (refills == Refills::All) {
      worth += kWorthOfAPool * levels[id] / capacity;
    } else if (resource.minimum > 0) {
      worth += std::min(kPartsOfAPool, 2 * kPartsOfAPool * levels[id] / capacity) * kWorthOfAPool /
               kPartsOfAPool;
    }
  }
  return worth;
}

std::size_t Polisher::forEachLeg(Leg whole, const Ends& pinned, const Ends& end,
                                 const std::function<std::size_t(Leg)>& improve) {
  const Route& route = itinerary_.route();
  const std::size_t rest = route.size() - whole.end;
  std::size_t first = whole.first;
  while (first + rest < route.size()) {
    std::size_t last = first;
    while (last + rest < route.size() && !pinned(last) && !end(last)) ++last;
    const bool pins = last + rest == route.size() || pinned(last);
    first = pins ? improve({first, last}) + 1 : improve({first, last + 1});
  }
  return route.size() - std::min(rest, route.size());
}

bool Polisher::setOut(const Walk& walk, VertexId end, const Guide::Extent& extent) {
  guide_.assume(walk.progress);
  if (!guide_.leadTo({&end, 1}, {&walk.at, 1}, extent)) return false;
  constexpr int kSlackShare = 16;
  search_.clear();
  search_.setSlack(slackFor(walk.progress, kSlackShare));
  search_.steerBy(guide_);
  for (const Levels& levels : walk.front) search_.offer(walk.at, levels);
  return true;
}

std::optional<std::size_t> Polisher::tryWays(Trial& trial, int score) {
  const Leg leg = trial.leg;
  while (!trial.ways.empty() && trial.ways.begin()->first <= score) {
    const LabelId way = trial.ways.extract(trial.ways.begin()).mapped();
    const Route path = search_.pathTo(way);
    if (std::ranges::equal(path, stepsOf(leg)) ||
        (trial.aim.fewerDoors && doorsOn(path) >= doorsOn(stepsOf(leg))))
      return leg.end;
    if (!addToFront(trial.tooLittle, search_.labels()[way].levels)) continue;
    if (itinerary_.replace(leg.first, leg.end, path)) return leg.first + path.size();
    ++refusals_;
    if (++trial.tries == kMostTries) return leg.end;
  }
  return std::nullopt;
}

std::size_t Polisher::improve(Leg leg, const Aim& aim) {
  if (aim.fewerDoors && doorsOn(stepsOf(leg)) == 0) return leg.end;
  const Walk walk = itinerary_.walkTo(leg.first);
  evaluator_->assume(walk.progress);
  const auto worth = [&](const Levels& levels) { return worthOf(levels, aim.refills); };
  // A leg that leaves out some progress is judged by what it was promised.
  const Itinerary::State end = itinerary_.before(leg.end);
  const int score = costOf(stepsOf(leg)) - worth(*std::ranges::max_element(end.front, {}, worth));
  const int mostWorth = worth(fullLevels(world_, walk.progress));
  const int bound = score + mostWorth;
  if (!setOut(walk, end.at, {.bound = bound, .withinRoom = aim.withinRoom})) return leg.end;

  Trial trial{leg, aim};
  const auto toGain = static_cast<std::size_t>(bound - guide_.leastCost());
  const std::size_t limit =
      search_.effort() + kLabelsToPolishAStep * (leg.end - leg.first + toGain);
  while (const auto id = search_.next()) {
    const Label label = search_.labels()[*id];
    if (search_.boundOf(*id) >= bound) continue;
    if (search_.effort() > limit) break;
    if (const int its = label.cost - worth(label.levels); label.vertex == end.at && its < score)
      trial.ways.emplace(its, *id);
    // Each way is tried once none that scores better can turn up.
    if (const auto done = tryWays(trial, search_.boundOf(*id) - mostWorth)) return *done;
    // Within a room a poorer label may be the easier way. Across rooms there are too many of them.
    if (aim.withinRoom ? index_.standing[label.vertex] != 0 || label.parent == kNo<LabelId>
                       : label.live)
      expandExactly(context_, search_, *id, *evaluator_);
  }
  return tryWays(trial, score).value_or(leg.end);
}

std::size_t Polisher::improveRoomsOf(Leg whole, Refills refills) {
  return forEachLeg(
      whole, [&](std::size_t position) { return isEvent(position); },
      [&](std::size_t position) { return leavesRoom(position); },
      [&](Leg leg) { return improve(leg, {.refills = refills, .withinRoom = true}); });
}

void Polisher::goStraightFor(const IdSet<FactId>& needed, Refills onTheWay) {
  const auto pinned = [&](std::size_t position) {
    return meetsATarget(position) ||
           std::ranges::any_of(itinerary_.gainsAt(position), [&](FactId fact) {
             const Fact::Kind kind = world_.facts[fact].kind;
             return needed.contains(fact) && kind != Fact::Kind::Door && kind != Fact::Kind::Lock;
           });
  };
  const auto never = [](std::size_t) { return false; };
  constexpr Aim kStraight{.refills = Refills::None, .fewerDoors = true};
  std::vector<bool> refused;
  forEachLeg(wholeRoute(), pinned, never, [&](Leg leg) {
    const std::size_t before = refusals_;
    leg.end = improve(leg, kStraight);
    refused.push_back(refusals_ > before);
    if (onTheWay == Refills::None || leg.end > itinerary_.route().size()) return leg.end;
    return std::max(leg.first, improveRoomsOf(leg, onTheWay));
  });
  itinerary_.settle();
  // A trip that has gone may have been all that an earlier one was for.
  std::size_t at = 0;
  forEachLeg(wholeRoute(), pinned, never, [&](Leg leg) {
    return at < refused.size() && refused[at++] ? improve(leg, kStraight) : leg.end;
  });
  itinerary_.settle();
}

void Polisher::improveLegs() {
  forEachLeg(
      wholeRoute(), [&](std::size_t position) { return isEvent(position); },
      [](std::size_t) { return false; }, [&](Leg leg) { return improve(leg, {}); });
  itinerary_.settle();
}

void Polisher::improveRooms() {
  improveRoomsOf(wholeRoute(), Refills::Vital);
  itinerary_.settle();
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

}  // namespace smtroid
