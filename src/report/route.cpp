#include "src/report/route.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "queries/core/question.h"
#include "region/model/modes.h"

namespace smtroid::report {
namespace {

std::string nodeName(const World& world, RoomId room, int node) {
  const auto isIt = [&](const Place& place) { return place.room == room && place.node == node; };
  const auto found = std::ranges::find_if(world.places, isIt);
  return found == world.places.end() ? std::to_string(node) : found->name;
}

/// Empty for a fact that is no boss, and no pickup of anything.
std::string milestoneOf(const Problem& problem, const Fact& fact, Spoilers spoilers) {
  if (fact.kind != Fact::Kind::Location)
    return !fact.milestone ? "" : fact.title.empty() ? fact.name : fact.title;
  if (spoilers != Spoilers::All) return "an item";
  return problem.placement[fact.location] == kNo<ItemId> ? "" : itemAt(problem, fact.location);
}

std::string gainInWords(const Problem& problem, const Fact& fact, Spoilers spoilers) {
  const bool all = spoilers == Spoilers::All;
  if (fact.kind == Fact::Kind::Location)
    return all ? "GET " + itemAt(problem, fact.location) : "check " + fact.name;
  if (!all && !fact.milestone) return "";
  if (fact.kind == Fact::Kind::Forfeit) return fact.name;
  if (!fact.title.empty()) return "defeats " + fact.title;
  return (fact.kind == Fact::Kind::Flag ? "sets " : "opens ") + fact.name;
}

void addUses(Step& step, const World& world, const ReplayedStep& taken,
             const IdSet<ItemId>& everyday) {
  for (const ItemId id : taken.uses) {
    const Item& item = world.items[id];
    if (item.implicit || everyday.contains(id)) continue;
    // A notable goes without its room's name.
    const std::size_t start = item.kind == Item::Kind::Notable ? item.name.find('/') + 1 : 0;
    (item.kind == Item::Kind::Equipment ? step.items : step.tricks)
        .push_back(item.name.substr(start));
  }
}

void addLevels(Step& step, const World& world, const Levels& before, const Levels& after) {
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    const bool pool = resource.kind == Resource::Kind::Pool;
    if (pool) step.levels.push_back(after[id]);
    if (after[id] == before[id] || resource.kind == Resource::Kind::Timer) continue;
    const std::string name = inWords(resource.name);
    step.effects.push_back(pool ? fmt::format("{} {} -> {}", name, before[id], after[id])
                                : (after[id] > 0 ? "gains " : "loses ") + name);
  }
}

void addGauges(Route& route, const Problem& problem) {
  const World& world = *problem.world;
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    if (resource.kind != Resource::Kind::Pool) continue;
    const bool backsUp = std::ranges::any_of(world.totals, [&](const ResourceTotal& total) {
      return total.second == id && world.resources[total.first].minimum > 0;
    });
    route.gauges.push_back({inWords(resource.name), resource.minimum > 0 || backsUp});
    route.start.push_back(problem.levels[id]);
  }
}

/// Where a room is one node, the way names rooms, and a strat's name often only repeats them.
void goBetweenRooms(Step& step, const World& world, EdgeId edge) {
  const smtroid::Step& own = world.stepOf(edge);
  const RoomId to = world.roomOf(world.edges()[edge].to);
  step.way = {step.roomName};
  if (to != own.room) step.way.push_back(world.rooms[to].name);
  if (!own.sets.empty() ||
      (to != own.room && !own.implicit && own.name.ends_with(" " + step.way.back())))
    step.strat.clear();
}

Step stepOf(const Problem& problem, const ReplayedStep& taken, Spoilers spoilers) {
  const World& world = *problem.world;
  Step step = locate(world, world.stepOf(taken.edge), spoilers);
  if (world.plainRooms) goBetweenRooms(step, world, taken.edge);
  for (const FactId id : taken.gains) {
    step.effects.push_back(gainInWords(problem, world.facts[id], spoilers));
    step.milestone = joined({step.milestone, milestoneOf(problem, world.facts[id], spoilers)});
  }
  std::erase(step.effects, "");
  return step;
}

}  // namespace

Route routeOf(const Problem& problem, const ReplayedRoute& route, const IdSet<ItemId>& everyday,
              Spoilers spoilers) {
  const World& world = *problem.world;
  Route told{.placesOnly = spoilers != Spoilers::All};
  if (!told.placesOnly) addGauges(told, problem);
  const Levels* before = &problem.levels;
  std::string heading;
  for (const ReplayedStep& taken : route.steps()) {
    const smtroid::Step& own = world.stepOf(taken.edge);
    Step step = stepOf(problem, taken, spoilers);
    if (!told.placesOnly) {
      addUses(step, world, taken, everyday);
      addLevels(step, world, *std::exchange(before, &taken.after), taken.after);
    }
    const bool implied =
        own.implicit && (world.plainRooms || own.kind == smtroid::Step::Kind::Strat);
    step.quiet = (implied || told.placesOnly) && step.way.size() == 1 && notesOf(step).empty();

    std::string group = step.roomName;
    if (world.plainRooms && !told.placesOnly) {
      Texts modes;
      for (const auto& [key, value] : step.modes) modes.push_back(value);
      group = step.quiet ? heading : joined(modes);
    }
    if (std::exchange(heading, group) != group) step.heading = group;
    // A door may lead back into the same room, which is then named again.
    const bool leaves = !world.vertices[world.edges()[taken.edge].to].standing;
    if (leaves && !world.plainRooms && !told.placesOnly) heading.clear();
    told.steps.push_back(std::move(step));
  }
  return told;
}

std::vector<Row> milestonesOf(const Problem& problem, const ReplayedRoute& route,
                              Spoilers spoilers) {
  const World& world = *problem.world;
  std::vector<Row> rows;
  bool afterExpansion = false;
  for (const ReplayedStep& taken : route.steps()) {
    const Room& room = world.rooms[world.stepOf(taken.edge).room];
    for (const FactId id : taken.gains) {
      const Fact& fact = world.facts[id];
      const std::string what = milestoneOf(problem, fact, spoilers);
      if (what.empty()) continue;
      const ItemId item = spoilers == Spoilers::All ? problem.itemOf(id) : kNo<ItemId>;
      const bool expansion = item != kNo<ItemId> && world.items[item].resource != kNo<ResourceId>;
      const bool repeats = std::exchange(afterExpansion, expansion) && rows.back().label == what;
      if (repeats) {
        rows.back().text += "; " + fact.name;
      } else {
        rows.push_back(
            {fact.kind == Fact::Kind::Location ? fact.name : room.name, rows.size() + 1, what});
      }
    }
  }
  return rows;
}

std::vector<Row> tricksOf(const Question& question, const Problem& problem,
                          const ReplayedRoute& route) {
  IdSet<ItemId> used;
  for (const ReplayedStep& step : route.steps()) {
    for (const ItemId item : step.uses) used.insert(item);
  }
  std::map<int, Texts> byTier;
  for (const ItemId id : used.without(question.scenario.everyday)) {
    const Item& item = problem.world->items[id];
    if (item.kind != Item::Kind::Equipment && !item.implicit)
      byTier[item.tier].push_back(item.name);
  }
  std::vector<Row> rows;
  rows.reserve(byTier.size());
  for (const auto& [tier, names] : byTier) {
    rows.push_back(
        {.text = joined(names),
         .label = tier == 0 ? "" : question.game->tiers()[static_cast<std::size_t>(tier)]});
  }
  return rows;
}

Step locate(const World& world, const smtroid::Step& step, Spoilers spoilers) {
  const Room& room = world.rooms[step.room];
  Step located{room.id, step.from, step.to, room.name};
  if (!world.plainRooms) {
    located.way = {nodeName(world, step.room, step.from)};
    if (step.from != step.to) located.way.push_back(nodeName(world, step.room, step.to));
  }
  if (spoilers != Spoilers::All) return located;
  located.strat = step.estimate ? step.name + " (unplayed estimate)" : step.name;
  if (!step.estimate) located.stratId = step.stratId;
  located.note = step.note;
  located.source = {room.file, step.pointer};
  for (const Mode* mode : modesOf(world, step)) located.modes.emplace_back(mode->key, mode->value);
  return located;
}

Position positionOf(const World& world, PlaceId place) {
  return {world.rooms[world.places[place].room].id, world.places[place].node};
}

std::vector<Position> positionsNamed(const World& world, const std::string& name) {
  for (const Room& room : world.rooms) {
    if (room.name == name) return {{room.id}};
  }
  for (const PlaceId id : world.places.ids()) {
    if (name.ends_with(world.places[id].name) && world.nameOf(id) == name)
      return {positionOf(world, id)};
  }
  return {};
}

std::string itemAt(const Problem& problem, LocationId location) {
  const ItemId item = problem.placement[location];
  return item == kNo<ItemId> ? "Nothing" : problem.world->items[item].name;
}

}  // namespace smtroid::report
