#include "region/names/world_names.h"

#include <fmt/format.h>

#include <climits>
#include <set>

#include "region/io/user_json.h"
#include "region/support/error.h"

namespace smtroid {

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

  const auto isNamed = [&](const auto& done) {
    return done.room == inRoom && (wholeRoom || foldName(done.name) == strat);
  };
  std::vector<StepId> steps =
      world_
          .stepsWhere([&](const Step& step) {
            return isNamed(step) || std::ranges::any_of(step.includes, isNamed);
          })
          .members();
  const std::vector<std::string>& known = world_.rooms[inRoom].strats;
  if (steps.empty() && !wholeRoom && std::ranges::find(known, strat, foldName) == known.end()) {
    throw InputError(unknownName("strat", name.substr(slash + 1), known));
  }
  return steps;
}

}  // namespace smtroid
