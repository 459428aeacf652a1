#include "queries/prove/subjects.h"

#include <fmt/core.h>

#include <array>

#include "region/support/error.h"

namespace smtroid {
namespace {

std::vector<Subject> everyLocation(const Question& question) {
  const World& world = question.world();
  std::vector<Subject> subjects;
  for (const LocationId id : world.locations.ids()) {
    if (question.start.progress.facts.contains(world.locations[id].emptied)) continue;
    subjects.push_back({{{Target::touching(world, id)}, "reach " + world.nameOf(id)}});
  }
  return subjects;
}

std::vector<Subject> everyDoor(const Question& question) {
  const World& world = question.world();
  std::vector<Subject> subjects;
  for (const PlaceId id : world.places.ids()) {
    if (world.places[id].door)
      subjects.push_back({{{Target::comingTo(world, id)}, "reach " + world.nameOf(id)}});
  }
  // It would hold, and say nothing.
  if (subjects.empty()) throw InputError("this world has no doors");
  return subjects;
}

std::vector<Subject> everyLock(const Question& question) {
  const World& world = question.world();
  std::vector<Subject> subjects;
  for (const FactId id : world.facts.ids()) {
    const Fact& lock = world.facts[id];
    if (lock.kind != Fact::Kind::Lock || question.start.progress.facts.contains(id)) continue;
    subjects.push_back({{{Target::setting(world, id)}, "open " + lock.name}, !lock.permanent});
  }
  return subjects;
}

std::vector<Subject> everyObstacle(const Question& question) {
  const World& world = question.world();
  std::vector<Subject> subjects;
  IdVector<RoomId, std::size_t> first;
  for (const Room& room : world.rooms) {
    first.add(subjects.size());
    for (const std::string& obstacle : room.obstacles)
      subjects.push_back(
          {{{Target()}, fmt::format("clear obstacle {} in {}", obstacle, room.name)}});
  }
  for (const VertexId vertex : world.vertices.ids()) {
    std::size_t at = first[world.roomOf(vertex)];
    for (std::uint32_t cleared = world.vertices[vertex].obstacles; cleared != 0; cleared >>= 1U) {
      if ((cleared & 1U) != 0) subjects[at].goal.targets.front().vertices.insert(vertex);
      ++at;
    }
  }
  return subjects;
}

struct PropertyDefinition {
  std::string_view name;
  std::string_view meaning;
  std::vector<Subject> (*subjects)(const Question&);
};

constexpr std::array<PropertyDefinition, 5> kProperties = {{
    {"items", "every location can be reached and left", everyLocation},
    {"doors", "every door can be reached and left", everyDoor},
    {"locks", "every lock can be opened, except those meant to stay shut", everyLock},
    {"obstacles", "every obstacle can be cleared", everyObstacle},
    {"monotone", "no extra item makes a location unreachable", everyLocation},
}};

}  // namespace

Property Property::named(const Question& question, const std::string& name) {
  NameIndex names("property");
  for (const PropertyDefinition& one : kProperties)
    names.add(std::string(one.name), names.names().size());
  const PropertyDefinition& definition = kProperties.at(names.at(name));
  Property property{definition.meaning, definition.subjects(question)};
  property.monotone = definition.name == "monotone";
  const bool returns = question.returns || definition.name == "items" || definition.name == "doors";
  if (returns) property.home = Goal().andBack(question).targets;
  for (const Subject& subject : property.subjects)
    property.goals.push_back(returns ? subject.goal.andBack(question) : subject.goal);
  return property;
}

}  // namespace smtroid
