#include "queries/go_mode/seed_filter.h"

#include <fmt/format.h>

#include <algorithm>

namespace smtroid {
namespace {

/// The world in which one can refill, again and again, wherever a known item that refills may have
/// been picked up. An invariant of it allows for those pickups wherever they lie.
World withRefills(World world, const PlacementTerms& placements) {
  std::vector<Edge> edges(world.edges().begin(), world.edges().end());
  RequirementPool& pool = world.requirements;
  for (const Edge& edge : world.edges()) {
    for (const LocationId location : world.steps[edge.step].collects) {
      for (const auto& [item, lies] : placements.candidates()[location]) {
        if (item == kNo<ItemId> || world.items[item].pickup == Item::Pickup::Nothing) continue;
        const RequirementId refill =
            pool.all({pool.add(HasFact{world.locations[location].emptied}),
                      pool.add(Refill{world.items[item].resource, kMaxLevel})});
        edges.push_back({edge.to, edge.to, refill, edge.step});
      }
    }
  }
  world.setEdges(std::move(edges));
  return world;
}

ItemCounts itemsOutside(const Placement& known, const IdSet<LocationId>& locations) {
  ItemCounts items;
  for (const LocationId location : known.ids()) {
    if (known[location] != kNo<ItemId> && !locations.contains(location)) ++items[known[location]];
  }
  return items;
}

IdSet<LocationId> emptiedIn(const World& world, const Invariant& invariant) {
  IdSet<LocationId> emptied;
  for (const Layer& layer : invariant.layers) {
    for (const LocationId location : world.locations.ids()) {
      if (layer.may.contains(world.locations[location].emptied)) emptied.insert(location);
    }
  }
  return emptied;
}

}  // namespace

IdSet<LocationId> candidateLocations(const PlacementTerms& placements,
                                     const IdSet<ItemId>& ignored) {
  IdSet<LocationId> locations;
  for (const LocationId location : placements.candidates().ids()) {
    for (const auto& [item, lies] : placements.candidates()[location]) {
      if (item != kNo<ItemId> && !ignored.contains(item)) locations.insert(location);
    }
  }
  return locations;
}

bool SeedFilter::isSeed(const Placement& known) {
  if (std::ranges::find(seeds_, known) != seeds_.end()) return true;
  Problem problem = view_.withLuck(view_.beatingWith(known, {view_.restOf(known)}), Luck::Tasks);
  if (oracle_.findRoute(problem)) {
    seeds_.push_back(known);
    return true;
  }
  if (auto lockout = lockoutOf(known, itemsOutside(known, {}))) {
    exclude(known, std::move(*lockout));
  } else {
    excluded_ = terms_.any({excluded_, placements_.is(known)});
    lemmas_.push_back({"beat a placement that is no seed", std::move(problem)});
  }
  return false;
}

Problem SeedFilter::relaxed(const ItemCounts& locked) {
  if (!refilling_ && !view_.world().resources.empty()) {
    refilling_ = std::make_shared<const World>(withRefills(view_.world(), placements_));
  }
  ItemCounts least = view_.restOf(view_.nothingKnown());
  ItemCounts most = least;
  for (const auto& [item, count] : placements_.mostKnown()) {
    if (least.contains(item)) least[item] -= count;
  }
  for (const auto& [item, count] : locked) most[item] -= count;
  Problem problem = view_.upTo(view_.beating(least, candidateLocations(placements_)), most);
  if (refilling_) problem.world = refilling_.get();
  return view_.withLuck(std::move(problem), Luck::Tasks);
}

/// Lets go of each locked item that can be reached, until none can.
std::optional<SeedFilter::Lockout> SeedFilter::lockoutOf(const Placement& known,
                                                         ItemCounts locked) {
  while (true) {
    Problem problem = relaxed(locked);
    auto invariant = oracle_.refuteQuickly(problem);
    if (!invariant) return std::nullopt;
    IdSet<LocationId> reached = emptiedIn(view_.world(), *invariant);
    ItemCounts still = itemsOutside(known, reached);
    std::erase_if(still, [&](const auto& entry) { return !locked.contains(entry.first); });
    for (auto& [item, count] : still) count = std::min(count, locked.at(item));
    if (still == locked) {
      return Lockout{std::move(locked), std::move(reached),
                     Lemma{"", std::move(problem), std::move(*invariant), refilling_}};
    }
    locked = std::move(still);
  }
}

void SeedFilter::exclude(const Placement& known, Lockout lockout) {
  // An item that is only locked in by the others might as well lie anywhere.
  for (const auto& entry : ItemCounts(lockout.locked)) {
    ItemCounts fewer = lockout.locked;
    if (fewer.erase(entry.first) == 0) continue;
    if (auto wider = lockoutOf(known, std::move(fewer))) lockout = std::move(*wider);
  }
  Invariant simpler = oracle_.simplify(lockout.lemma.problem, *lockout.lemma.invariant);
  if (lockout.reached.includes(emptiedIn(view_.world(), simpler))) {
    lockout.lemma.invariant = std::move(simpler);
  }
  std::vector<TermId> conditions;
  std::vector<std::string> names;
  for (const auto& [item, count] : lockout.locked) {
    conditions.push_back(placements_.liesOutside(item, count, lockout.reached));
    names.push_back(view_.world().items[item].name);
  }
  excluded_ = terms_.any({excluded_, terms_.all(conditions)});
  lockout.lemma.subject =
      names.empty() ? "beat the game with every item"
                    : fmt::format("beat the game with {} out of reach", fmt::join(names, " and "));
  lemmas_.push_back(std::move(lockout.lemma));
}

}  // namespace smtroid
