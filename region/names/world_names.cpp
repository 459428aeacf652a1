#include "region/names/world_names.h"

#include <fmt/format.h>

#include <climits>
#include <set>

#include "region/io/user_json.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid {
namespace {

/// The steps that are a strat of the room that matches, or that have one as a part.
template <class Matches>
std::vector<StepId> stepsDoing(const World& world, RoomId room, const Matches& matches) {
  const auto isIt = [&](const auto& done) { return done.room == room && matches(done); };
  return world
      .stepsWhere(
          [&](const Step& step) { return isIt(step) || std::ranges::any_of(step.includes, isIt); })
      .members();
}

}  // namespace

WorldNames::WorldNames(const World& world) : world_(world) {
  for (const RoomId room : world.rooms.ids()) rooms_.add(world.rooms[room].name, indexOf(room));
  for (const PlaceId id : world.places.ids()) {
    const Place& place = world.places[id];
    places_.add(world.nameOf(id), indexOf(id));
    for (const std::string& alias : place.aliases) {
      if (!rooms_.contains(alias)) places_.addAlias(alias, world.nameOf(id), indexOf(id));
    }
    placesByNumber_[{world.rooms[place.room].id, place.node}] = id;
  }
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    NameIndex& index = item.kind == Item::Kind::Equipment ? equipment_ : abilities_;
    index.add(item.name, indexOf(id));
    for (const std::string& alias : item.aliases) index.addAlias(alias, item.name, indexOf(id));
  }
  for (const FactId id : world.facts.ids()) {
    const Fact& fact = world.facts[id];
    if (fact.kind == Fact::Kind::Flag) flags_.add(fact.name, indexOf(id));
    for (const std::string& alias : fact.aliases) {
      // As a destination, a flag would hide the room.
      if (!rooms_.contains(alias)) flags_.addAlias(alias, fact.name, indexOf(id));
    }
    if (fact.kind == Fact::Kind::Lock) locks_.add(fact.name, indexOf(id));
  }
}

PlaceId WorldNames::place(const Json& value, Prefer prefer) const {
  if (value.is_array() && value.size() == 2) {
    const auto found =
        placesByNumber_.find({asInt(value[0], 0, INT_MAX), asInt(value[1], 0, INT_MAX)});
    if (found == placesByNumber_.end()) {
      throw InputError(fmt::format("no room and node have the ids {}", describe(value)));
    }
    return found->second;
  }
  if (!value.is_string()) {
    throw InputError(
        fmt::format(R"(expected "Room/Node" or [roomId, nodeId], found {})", describe(value)));
  }
  const std::string& name = asString(value);
  const bool roomOnly = !world_.plainRooms && !places_.contains(name) &&
                        (rooms_.contains(name) || name.find('/') == std::string::npos);
  return roomOnly ? onlyPlaceIn(room(name), prefer) : idAt<PlaceId>(places_.at(name));
}

PlaceId WorldNames::onlyPlaceIn(RoomId room, Prefer prefer) const {
  std::vector<PlaceId> all;
  std::vector<PlaceId> items;
  std::vector<std::string> names;
  for (const PlaceId id : world_.places.ids()) {
    if (world_.places[id].room != room) continue;
    all.push_back(id);
    if (world_.places[id].location != kNo<LocationId>) items.push_back(id);
    names.push_back(quote(world_.nameOf(id)));
  }
  if (all.size() == 1) return all.front();
  if (prefer == Prefer::Item && items.size() == 1) return items.front();
  if (prefer == Prefer::Hub && !all.empty()) return hubAmong(all);
  throw InputError(fmt::format("ambiguous place {}; it could be {}", quote(world_.rooms[room].name),
                               fmt::join(names, ", ")));
}

PlaceId WorldNames::hubAmong(const std::vector<PlaceId>& places) const {
  const RoomId room = world_.places[places.front()].room;
  std::map<PlaceId, std::set<PlaceId>> linked;
  for (const Edge& edge : world_.edges()) {
    const Vertex& from = world_.vertices[edge.from];
    const Vertex& to = world_.vertices[edge.to];
    if (from.standing && to.standing && from.place != to.place &&
        world_.roomOf(edge.from) == room) {
      linked[from.place].insert(to.place);
    }
  }
  // Links that go both ways count first, so that a start is not behind a drop.
  return std::ranges::max(places, {}, [&](PlaceId place) {
    const std::set<PlaceId>& onward = linked[place];
    const auto leadsBack = [&](PlaceId other) { return linked[other].contains(place); };
    return std::pair(std::ranges::count_if(onward, leadsBack), onward.size());
  });
}

LocationId WorldNames::location(const Json& value) const {
  const PlaceId found = place(value, Prefer::Item);
  if (world_.places[found].location == kNo<LocationId>) {
    throw InputError(quote(world_.nameOf(found)) + " is not an item location");
  }
  return world_.places[found].location;
}

std::vector<StepId> WorldNames::steps(std::string_view name) const {
  // A strat's name may hold a slash itself, so split at the first.
  const std::size_t slash = rooms_.contains(name) ? std::string::npos : name.find('/');
  const RoomId inRoom = room(name.substr(0, slash));
  const bool wholeRoom = slash == std::string::npos;
  const std::string strat = wholeRoom ? "" : foldName(name.substr(slash + 1));

  const auto isNamed = [&](const auto& done) { return wholeRoom || foldName(done.name) == strat; };
  std::vector<StepId> steps = stepsDoing(world_, inRoom, isNamed);
  const std::vector<StratName>& strats = world_.rooms[inRoom].strats;
  if (steps.empty() && !wholeRoom && std::ranges::none_of(strats, isNamed)) {
    throw InputError(
        unknownName("strat", name.substr(slash + 1), mapped(strats, &StratName::name)));
  }
  return steps;
}

RoomId WorldNames::roomByNameOrId(const Json& value) const {
  if (!value.is_number()) return room(asString(value));
  const int id = asInt(value, 0, INT_MAX);
  for (const RoomId room : world_.rooms.ids()) {
    if (world_.rooms[room].id == id) return room;
  }
  throw InputError(fmt::format("no room has the id {}", id));
}

WorldNames::NamedSteps WorldNames::stepsToAvoid(const Json& given) const {
  if (!given.is_object()) return {steps(asString(given)), asString(given)};
  const Json value = withKnownKeys(given, {"room", "strat", "link"});
  if (!value.contains("room") || value.contains("strat") == value.contains("link")) {
    throw InputError(
        fmt::format(R"(expected "room" with either "strat" or "link", found {})", describe(value)));
  }
  const RoomId inRoom = within("room", [&] { return roomByNameOrId(value["room"]); });
  const Room& room = world_.rooms[inRoom];
  const auto named = [&](const std::string& what, const auto& matches) -> NamedSteps {
    std::vector<StepId> steps = stepsDoing(world_, inRoom, matches);
    if (steps.empty() && std::ranges::none_of(room.strats, matches))
      throw InputError(fmt::format("{} has no {}", quote(room.name), what));
    return {std::move(steps), fmt::format("{} of {}", what, room.name)};
  };
  if (value.contains("strat")) {
    const int id = within("strat", [&] { return asInt(value["strat"], 0, INT_MAX); });
    return named(fmt::format("strat {}", id), [&](const auto& done) { return done.stratId == id; });
  }
  const std::pair<int, int> link = within("link", [&] {
    const Json& ends = asArray(value["link"]);
    if (ends.size() != 2) throw InputError("expected [from, to], found " + describe(ends));
    return std::pair(asInt(ends[0], 0, INT_MAX), asInt(ends[1], 0, INT_MAX));
  });
  return named(fmt::format("link {} to {}", link.first, link.second),
               [&](const auto& done) { return std::pair(done.from, done.to) == link; });
}

}  // namespace smtroid
