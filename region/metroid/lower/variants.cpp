#include "region/metroid/lower/variants.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

constexpr std::size_t kMostDoorsAtOnce = 10;

/// Each of the variants, changed in each of the ways.
template <class Way, class Change>
std::vector<Variant> combine(const std::vector<Variant>& variants, const std::vector<Way>& ways,
                             Change change) {
  requireFewVariants(variants.size() * ways.size());
  std::vector<Variant> changed;
  for (const Way& way : ways) {
    for (const Variant& variant : variants) change(changed.emplace_back(variant), way);
  }
  return changed;
}

/// A door's colour, or a lock with the strats that open it.
struct Openable {
  FactId fact;
  std::optional<std::vector<Unlocking>> unlockings{};
};

std::vector<Unlocking> unlockingsOf(const Room& room, std::size_t node, std::size_t lock) {
  const Lock& info = room.nodes[node].locks[lock];
  std::vector<Unlocking> unlockings;
  for (const Strat& strat : info.unlockStrats) {
    if (!strat.unknown && info.type != "coloredDoor") unlockings.push_back({node, lock, &strat});
  }
  return unlockings;
}

std::vector<Openable> openableBy(const Lowering& lowering, std::size_t room, const Strat& strat) {
  std::vector<Openable> openable;
  const auto isNew = [&](FactId fact) {
    return fact != kNo<FactId> && std::ranges::count(openable, fact, &Openable::fact) == 0;
  };
  for (const DoorUnlock& entry : strat.unlocksDoors) {
    const NodeIds& ids = lowering.layout()[{room, entry.node}];
    if (isNew(ids.door)) openable.push_back({ids.door});
    if (std::ranges::count(entry.types, DoorUnlock::Type::Gray) == 0) continue;
    for (std::size_t lock = 0; lock < ids.locks.size(); ++lock) {
      if (!isNew(ids.locks[lock])) continue;
      openable.push_back(
          {ids.locks[lock], unlockingsOf(*lowering.data().rooms[room], entry.node, lock)});
    }
  }
  if (openable.size() > kMostDoorsAtOnce) throw InputError("it unlocks more than 10 doors");
  return openable;
}

std::vector<Variant> opening(const std::vector<Variant>& variants, const Openable& openable) {
  std::vector<Variant> opened = variants;
  for (Variant& variant : opened) variant.opening.push_back(openable.fact);
  if (!openable.unlockings) return opened;
  return combine(opened, *openable.unlockings,
                 [](Variant& one, const Unlocking& by) { one.unlockings.push_back(by); });
}

using Doors = std::vector<std::size_t>;

/// For each way through the requirement, the doors by which it resets the room, the latest last.
std::set<Doors> doorsAfter(const Room& room, const Need& need, std::set<Doors> before) {
  if (const auto* all = std::get_if<need::All>(&need.value)) {
    for (const Need& part : all->parts) before = doorsAfter(room, part, std::move(before));
    return before;
  }
  std::set<Doors> after;
  if (const auto* any = std::get_if<need::Any>(&need.value)) {
    for (const Need& option : any->options) after.merge(doorsAfter(room, option, before));
    return after;
  }
  const auto* reset = std::get_if<need::ResetRoom>(&need.value);
  if (reset == nullptr) return before;
  for (const std::size_t door : room.resets[reset->index].entrances) {
    for (Doors doors : before) {
      std::erase(doors, door);
      doors.push_back(door);
      if (doors.size() > kMostDoorsAtOnce) throw InputError("it resets by more than 10 doors");
      after.insert(std::move(doors));
    }
    requireFewVariants(after.size());
  }
  return after;
}

std::vector<Variant> resetting(Lowering& lowering, std::size_t room, const Strat& farm,
                               const std::vector<Variant>& staying) {
  std::vector<Variant> all;
  for (const Doors& doors : doorsAfter(*lowering.data().rooms[room], farm.need, {Doors()})) {
    if (doors.empty()) continue;
    std::vector<Variant> variants = staying;
    for (const std::size_t door : doors) {
      variants = combine(variants, roundTripsBy(lowering, {room, door}, farm.from),
                         [](Variant& one, const RoundTrip& by) { one.roundTrips.push_back(by); });
    }
    append(all, variants);
    requireFewVariants(all.size());
  }
  return all;
}

}  // namespace

void requireFewVariants(std::size_t count) {
  constexpr std::size_t kMost = 10'000;
  if (count <= kMost) return;
  throw InputError(
      fmt::format("it has more than {} ways to unlock its doors and reset its room", kMost));
}

std::vector<Variant> variantsOf(Lowering& lowering, std::size_t room, const Move& move) {
  const Strat& strat = *move.strat;
  const std::vector<Openable> openable = openableBy(lowering, room, strat);
  std::vector<Variant> variants = {{}};
  for (const Openable& one : openable) append(variants, opening(variants, one));
  if (!strat.farmDrops.empty()) append(variants, resetting(lowering, room, strat, variants));
  // The implicit strat that unlocks a door does nothing else.
  if (strat.implicit && !openable.empty()) variants.erase(variants.begin());
  return variants;
}

}  // namespace smtroid::metroid
