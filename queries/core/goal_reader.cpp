#include "queries/core/goal_reader.h"

#include <fmt/format.h>

#include "queries/core/levels_json.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

bool isSpot(const World& world, PlaceId place) {
  return world.plainRooms && world.vertices[world.places[place].start].place != place;
}

/// Taking a step that names the place as its spot, in all of the modes.
Target visiting(const World& world, PlaceId place, Modes modes = 0) {
  Target target;
  for (const StepId id : world.steps.ids()) {
    const Step& step = world.steps[id];
    if (step.spot == place && (step.modes & modes) == modes) target.steps.insert(id);
  }
  return target;
}

Goal reachingPlace(const World& world, PlaceId place) {
  if (isSpot(world, place)) return {{visiting(world, place)}, "reach " + world.nameOf(place)};
  IdSet<LocationId> locations;
  if (world.places[place].location != kNo<LocationId>)
    locations.insert(world.places[place].location);
  return {{locations.empty() ? Target::comingTo(world, place) : Target::touching(world, locations)},
          "reach " + world.nameOf(place)};
}

Goal reachingItem(const Question& question, ItemId item) {
  const World& world = question.world();
  IdSet<LocationId> locations;
  for (const LocationId location : world.locations.ids()) {
    if (question.start.placement[location] == item) locations.insert(location);
  }
  return {{Target::touching(world, locations)}, "reach " + world.items[item].name};
}

std::uint32_t readObstacles(const Room& room, const Json& names) {
  std::uint32_t mask = 0;
  for (const std::string& name : asStrings(names))
    mask |= 1U << positionAmong("obstacle", name, room.obstacles);
  return mask;
}

/// Being in the room in the modes that `to` names and then, for a spot, visiting that in them.
Goal reachingInModes(const World& world, PlaceId place, const Json& to) {
  Modes wanted = 0;
  Modes everywhere = 0;
  std::vector<std::string> words;
  for (const auto& entry : to.items()) {
    if (entry.key() == "at") continue;
    NameIndex values(entry.key());
    for (std::size_t bit = 0; bit < world.modes.size(); ++bit) {
      if (world.modes[bit].key == entry.key()) values.add(world.modes[bit].value, bit);
    }
    const std::size_t bit = within(entry.key(), [&] { return values.at(asString(entry.value())); });
    wanted |= 1U << bit;
    if (world.modes[bit].always) everywhere |= 1U << bit;
    words.push_back(world.modes[bit].value);
  }
  const Modes needed = wanted & ~everywhere;
  Target inRoom = visiting(world, world.vertices[world.places[place].start].place, needed);
  for (const VertexId vertex : Target::standingAt(world, place).vertices.members()) {
    if ((world.vertices[vertex].modes & needed) == needed) inRoom.vertices.insert(vertex);
  }
  Goal goal{{inRoom}, fmt::format("reach {} ({})", world.nameOf(place), fmt::join(words, ", "))};
  if (isSpot(world, place)) goal.targets.push_back(visiting(world, place, wanted));
  return goal;
}

std::vector<std::string> keysOfState(const World& world) {
  if (world.modes.empty()) return {"at", "resources", "obstacles"};
  std::vector<std::string> keys = {"at"};
  for (const Mode& mode : world.modes) keys.push_back(mode.key);
  return keys;
}

Goal reachingInState(const Question& question, const Json& value) {
  const World& world = question.world();
  const Json to = withKnownKeys(value, keysOfState(world));
  if (!to.contains("at")) throw InputError(R"("at" is missing)");
  const PlaceId place = within("at", [&] { return question.names().place(to["at"]); });
  if (world.plainRooms && to.size() == 1) return reachingPlace(world, place);
  if (!world.modes.empty()) return reachingInModes(world, place, to);

  Goal goal{{to.size() == 1 ? Target::comingTo(world, place) : Target::standingAt(world, place)},
            "reach " + world.nameOf(place)};
  Target& standing = goal.targets.back();
  readKey(to, "resources", [&](const Json& bounds) {
    standing.bounds = readBounds(world, bounds);
    std::vector<std::string> words;
    for (const auto& bound : bounds.items()) {
      if (bound.value().is_number())
        words.push_back(fmt::format("{} {} or more", bound.key(), bound.value().dump()));
      if (bound.value() == true) words.push_back(bound.key());
    }
    if (!words.empty()) goal.phrase += fmt::format(" with {}", fmt::join(words, ", "));
  });
  readKey(to, "obstacles", [&](const Json& names) {
    const std::uint32_t cleared = readObstacles(world.rooms[world.places[place].room], names);
    for (const VertexId vertex : standing.vertices.members()) {
      if (world.vertices[vertex].obstacles != cleared) standing.vertices.erase(vertex);
    }
    goal.phrase += cleared == 0
                       ? " with no obstacle cleared"
                       : fmt::format(" with only {} cleared", fmt::join(asStrings(names), ", "));
  });
  return goal;
}

}  // namespace

Goal readDestination(const Question& question, const Json& to) {
  const WorldNames& names = question.names();
  if (to.is_object()) return reachingInState(question, to);
  if (to.is_string() && asString(to).find('/') == std::string::npos) {
    const std::string& name = asString(to);
    if (names.flagIndex().contains(name)) return Goal::setting(question, names.flag(name));
    if (names.equipmentIndex().contains(name)) return reachingItem(question, names.equipment(name));
    const NameIndex& places = question.world().plainRooms ? names.placeIndex() : names.roomIndex();
    if (!places.contains(name) && !names.placeIndex().contains(name)) {
      std::vector<std::string> known;
      for (const NameIndex* index : {&names.flagIndex(), &names.equipmentIndex(), &places}) {
        known.insert(known.end(), index->names().begin(), index->names().end());
      }
      throw InputError(unknownName("place, flag or item", name, known));
    }
  }
  return reachingPlace(question.world(), names.place(to));
}

Goal readLock(const Question& question, const Json& lock) {
  const FactId fact = question.names().lock(asString(lock));
  return {
      {Target::setting(question.world(), fact)}, "open " + question.world().facts[fact].name, fact};
}

Goal readGoal(const Question& question, const Json& keys) {
  std::optional<Goal> goal;
  readKey(keys, "to", [&](const Json& to) { goal = readDestination(question, to); });
  readKey(keys, "lock", [&](const Json& lock) {
    if (goal) throw InputError(R"(give either "to" or "lock")");
    goal = readLock(question, lock);
  });
  return goal ? std::move(*goal) : Goal::beating(question);
}

}  // namespace smtroid
