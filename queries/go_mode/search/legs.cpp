#include "queries/go_mode/search/legs.h"

#include <algorithm>

namespace smtroid {

Legs::Legs(Problem open) : open_(std::move(open)), start_(open_) {
  home_.vertices.insert(open_.from);
}

bool Legs::learnFrom(const Placement& finds, std::vector<LocationId> left,
                     const ItemCounts& extra) {
  Reachability reachable = start_;
  for (const auto& [item, count] : extra) reachable.grant(item, count);
  while (!reachable.meetsAll()) {
    const auto firstReached = std::stable_partition(
        left.begin(), left.end(), [&](LocationId at) { return !reachable.has(factOf(at)); });
    const std::vector<LocationId> reached(firstReached, left.end());
    if (reached.empty()) return false;
    left.erase(firstReached, left.end());
    learn(reachable, reached);
    for (const LocationId location : reached) reachable.grant(finds[location]);
  }
  auto [gains, items] = reachable.supportOf(open_.targets);
  if (!isKnown(kNo<LocationId>, items)) add({std::move(items), {}}, std::move(gains));
  return true;
}

void Legs::learn(const Reachability& reachable, const std::vector<LocationId>& reached) {
  std::map<ItemCounts, std::pair<std::vector<LocationId>, std::vector<EdgeId>>> byItems;
  for (const LocationId location : reached) {
    const FactId fact = factOf(location);
    const Reachability::Support support = reachable.supportOf({&home_, 1}, {&fact, 1});
    if (isKnown(location, support.granted)) continue;
    auto& [stops, gains] = byItems[support.granted];
    stops.push_back(location);
    for (const EdgeId edge : support.gains) {
      if (open_.world->stepOf(edge).location != location) gains.push_back(edge);
    }
  }
  for (auto& [items, way] : byItems) add({items, std::move(way.first)}, std::move(way.second));
}

bool Legs::isKnown(LocationId stop, const ItemCounts& items) const {
  return legsByStop_.contains(stop) &&
         std::ranges::any_of(legsByStop_.at(stop),
                             [&](std::size_t leg) { return liesWithin(legs_[leg].items, items); });
}

void Legs::add(Leg leg, std::vector<EdgeId> gains) {
  for (const LocationId stop : leg.stops) legsByStop_[stop].push_back(legs_.size());
  if (leg.stops.empty()) legsByStop_[kNo<LocationId>].push_back(legs_.size());
  legs_.push_back(std::move(leg));
  gains_.push_back(std::move(gains));
}

std::vector<Leg> Legs::walked(const std::optional<ItemCounts>& most) {
  std::vector<Leg> allowed;
  for (std::size_t at = 0; at < legs_.size(); ++at) {
    Leg& leg = legs_[at];
    if (most && !liesWithin(leg.items, *most)) continue;
    if (leg.route.empty()) {
      const Problem problem = walking(open_, leg);
      leg.route = routeThrough(problem, gains_[at], problem.targets).value_or(Route());
    }
    allowed.push_back(leg);
  }
  return allowed;
}

}  // namespace smtroid
