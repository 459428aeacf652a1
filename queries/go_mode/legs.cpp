#include "queries/go_mode/legs.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/core/verdict.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

int countIn(const ItemCounts& items, ItemId item) {
  return items.contains(item) ? items.at(item) : 0;
}

bool liesWithin(const ItemCounts& some, const ItemCounts& more) {
  return std::ranges::all_of(
      some, [&](const auto& entry) { return entry.second <= countIn(more, entry.first); });
}

}  // namespace

Legs::Legs(const PlayerView& view, Terms& terms, const PlacementTerms& placements)
    : view_(view),
      terms_(terms),
      placements_(placements),
      candidates_(candidateLocations(placements)),
      open_(view.beating({}, candidates_)),
      start_(open_) {
  home_.vertices.insert(open_.from);
}

bool Legs::learnFrom(const Placement& known, const Supposition& supposition) {
  Reachability reachable = start_;
  for (const auto& [item, count] : supposition.extra) reachable.grant(item, count);
  std::vector<LocationId> left = candidates_.members();
  while (!reachable.meetsAll()) {
    const auto firstReached = std::stable_partition(
        left.begin(), left.end(), [&](LocationId at) { return !reachable.has(factOf(at)); });
    const std::vector<LocationId> reached(firstReached, left.end());
    if (reached.empty()) return false;
    left.erase(firstReached, left.end());
    learn(reachable, reached);
    for (const LocationId location : reached) {
      const ItemId item = known[location];
      if (item != kNo<ItemId> && !supposition.ignored.contains(item)) reachable.grant(item);
    }
  }
  auto [gains, items] = reachable.supportOf(open_.targets);
  if (!isKnown(kNo<LocationId>, items)) add({std::move(items), {}, {}, std::move(gains)});
  return true;
}

void Legs::learn(const Reachability& reachable, const std::vector<LocationId>& reached) {
  std::map<ItemCounts, Leg> byItems;
  for (const LocationId location : reached) {
    const FactId fact = factOf(location);
    const Reachability::Support support = reachable.supportOf({&home_, 1}, {&fact, 1});
    if (isKnown(location, support.granted)) continue;
    Leg& leg = byItems[support.granted];
    leg.items = support.granted;
    leg.stops.push_back(location);
    for (const EdgeId edge : support.gains) {
      if (view_.world().stepOf(edge).location == location) {
        leg.takings.push_back(view_.world().edges()[edge].step);
      } else {
        leg.gains.push_back(edge);
      }
    }
  }
  for (auto& entry : byItems) add(std::move(entry.second));
}

bool Legs::isKnown(LocationId stop, const ItemCounts& items) const {
  return legsByStop_.contains(stop) &&
         std::ranges::any_of(legsByStop_.at(stop),
                             [&](std::size_t leg) { return liesWithin(legs_[leg].items, items); });
}

void Legs::add(Leg leg) {
  for (const LocationId stop : leg.stops) legsByStop_[stop].push_back(legs_.size());
  if (leg.stops.empty()) legsByStop_[kNo<LocationId>].push_back(legs_.size());
  legs_.push_back(std::move(leg));
}

/// The variables say which locations get looked at. They may say more than the legs give, but that
/// only helps the player, so it never makes a beaten placement look unbeaten.
TermId Legs::unbeaten(const Supposition& supposition) {
  IdVector<LocationId, TermId> looked(view_.world().locations.size(), kFalse);
  std::map<ItemId, Tally> found;
  for (const LocationId location : candidates_.members()) {
    looked[location] = isKnown(location, supposition.extra)
                           ? kTrue
                           : terms_.boolVariable(fmt::format("looked at {}", indexOf(location)));
    for (const auto& [item, lies] : placements_.candidates()[location]) {
      if (item == kNo<ItemId> || supposition.ignored.contains(item)) continue;
      found.try_emplace(item, placements_.mostKnown().at(item))
          .first->second.add(terms_, terms_.all({looked[location], lies}));
    }
  }
  std::vector<TermId> rules;
  for (const Leg& leg : legs_) {
    std::vector<TermId> needs;
    for (const auto& [item, count] : leg.items) {
      const int lacking = count - countIn(supposition.extra, item);
      needs.push_back(found.contains(item) ? found.at(item).atLeast(lacking)
                                           : Terms::boolean(lacking <= 0));
    }
    const TermId walked = terms_.all(needs);
    if (leg.stops.empty()) rules.push_back(terms_.negation(walked));
    for (const LocationId stop : leg.stops) rules.push_back(terms_.implies(walked, looked[stop]));
  }
  return terms_.all(rules);
}

Plan Legs::replayed(const Supposition& supposition, Effort& effort) {
  ItemCounts most = supposition.extra;
  for (const auto& [item, count] : placements_.mostKnown()) {
    if (!supposition.ignored.contains(item)) most[item] += count;
  }
  Plan plan;
  for (Leg& leg : legs_) {
    if (!liesWithin(leg.items, most)) continue;
    if (!leg.route) leg.route = replay(leg, effort);
    plan.push_back({view_.nothingKnown(), *leg.route, leg.stops});
  }
  return plan;
}

ReplayedRoute Legs::replay(const Leg& leg, Effort& effort) const {
  Problem problem = view_.beating(leg.items, candidates_);
  if (!leg.stops.empty()) {
    problem.targets.clear();
    for (const StepId step : leg.takings) problem.targets.emplace_back().steps.insert(step);
    problem.targets.push_back(home_);
  }
  Route route = routeThrough(problem, leg.gains, problem.targets).value_or(Route());
  Decision decision = certify(problem, std::move(route), effort);
  if (verdictOf(decision) != Verdict::Yes) throw Interrupted(reasonOf(decision));
  return std::get<Yes>(std::move(decision)).route;
}

}  // namespace smtroid
