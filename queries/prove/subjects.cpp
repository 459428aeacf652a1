#include "queries/prove/subjects.h"

#include <fmt/core.h>

namespace smtroid {

std::vector<Subject> everyLocation(const Question& question) {
  const World& world = question.world();
  std::vector<Subject> subjects;
  for (const LocationId id : world.locations.ids()) {
    if (question.start.progress.facts.contains(world.locations[id].emptied)) continue;
    IdSet<LocationId> only;
    only.insert(id);
    subjects.push_back({{{Target::touching(world, only)}, "reach " + world.nameOf(id)}});
  }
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

}  // namespace smtroid
