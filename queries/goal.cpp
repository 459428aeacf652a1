#include "queries/goal.h"

#include <fmt/format.h>

#include "queries/levels_json.h"
#include "region/error.h"

namespace smtroid {
namespace {

Goal reachingPlace(const World& world, PlaceId place) {
  IdSet<LocationId> locations;
  if (world.places[place].location != kNo<LocationId>)
    locations.insert(world.places[place].location);
  return {
      {locations.empty() ? Target::standingAt(world, place) : Target::touching(world, locations)},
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

Target havingFlag(const Question& question, FactId flag) {
  return question.start.progress.facts.contains(flag) ? Target::holding(question.world(), kFree)
                                                      : Target::setting(question.world(), flag);
}

std::uint32_t readObstacles(const Room& room, const Json& names) {
  NameIndex known("obstacle");
  for (const std::string& obstacle : room.obstacles) known.add(obstacle, known.names().size());
  std::uint32_t mask = 0;
  for (const std::string& name : asStrings(names)) mask |= 1U << known.at(name);
  return mask;
}

Goal reachingInState(const Question& question, const Json& value) {
  const World& world = question.world();
  const Json to = withKnownKeys(value, {"at", "resources", "obstacles"});
  if (!to.contains("at")) throw InputError(R"("at" is missing)");
  const PlaceId place = within("at", [&] { return question.names().place(to["at"]); });
  Goal goal = reachingPlace(world, place);
  if (to.size() == 1) return goal;

  // At an item, first be able to take it, and then stand there in that state.
  if (world.places[place].location != kNo<LocationId>)
    goal.targets.push_back(Target::standingAt(world, place));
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

Goal Goal::reaching(const Question& question, const Json& to) {
  const WorldNames& names = question.names();
  if (to.is_object()) return reachingInState(question, to);
  if (to.is_string() && asString(to).find('/') == std::string::npos) {
    const std::string& name = asString(to);
    if (names.flagIndex().contains(name)) {
      const FactId flag = names.flag(name);
      return {{havingFlag(question, flag)}, "set " + question.world().facts[flag].name};
    }
    if (names.equipmentIndex().contains(name)) return reachingItem(question, names.equipment(name));
    if (!names.roomIndex().contains(name)) {
      std::vector<std::string> known;
      for (const NameIndex* index :
           {&names.flagIndex(), &names.equipmentIndex(), &names.roomIndex()}) {
        known.insert(known.end(), index->names().begin(), index->names().end());
      }
      throw InputError(unknownName("place, flag or item", name, known));
    }
  }
  return reachingPlace(question.world(), names.place(to));
}

Goal Goal::unlocking(const Question& question, const Json& lock) {
  const FactId fact = question.names().lock(asString(lock));
  return {{Target::setting(question.world(), fact)}, "open " + question.world().facts[fact].name};
}

Goal Goal::beating(const Question& question) {
  const World& world = question.world();
  const auto* flag = std::get_if<HasFact>(&world.requirements[world.victory]);
  const bool oneFlag = flag != nullptr && flag->sense == Sense::Holds;
  return {{oneFlag ? havingFlag(question, flag->fact) : Target::holding(world, world.victory)},
          "beat the game"};
}

}  // namespace smtroid
