#include "queries/softlocks/softlocks.h"

#include <algorithm>
#include <map>

namespace smtroid {

std::string SoftlockAnswer::nameOf(const World& world, PlaceId place, FactId fact) {
  return place != kNo<PlaceId> ? world.nameOf(place) : world.facts[fact].name;
}

std::size_t SoftlockAnswer::placeCount() const {
  return static_cast<std::size_t>(std::ranges::count(losses, kNo<FactId>, &Loss::fact));
}

std::vector<std::vector<const SoftlockAnswer::Loss*>> SoftlockAnswer::traps() const {
  std::vector<std::vector<const Loss*>> groups;
  std::map<StepId, std::size_t> groupOf;
  for (const Loss& loss : losses) {
    const World& world = *loss.wayIn.problem.world;
    const StepId step = loss.cause ? world.edges()[loss.cause->edge].step : kNo<StepId>;
    const auto [entry, isNew] = groupOf.emplace(step, groups.size());
    if (isNew) groups.emplace_back();
    groups[entry->second].push_back(&loss);
  }
  return groups;
}

Verdict SoftlockAnswer::verdict() const {
  if (!doubt.empty()) return Verdict::Unknown;
  return placeCount() == 0 ? Verdict::No : Verdict::Yes;
}

Argument SoftlockAnswer::argument() const {
  Argument argument;
  for (const Loss& loss : losses) {
    argument.add(loss.wayIn);
    if (loss.rescue) argument.add(loss.rescue->wayOut);
  }
  for (const DeadEnd& end : noWayOut) argument.add(end.evidence);
  argument.add(waysOut);
  argument.add(rest);
  return argument;
}

Listed SoftlockAnswer::listed(const World& world) const {
  Listed names;
  for (const Loss& loss : losses) {
    if (loss.place != kNo<PlaceId>) names.insert(world.nameOf(loss.place));
  }
  return names;
}

}  // namespace smtroid
