#include "queries/go_mode/whole_seeds.h"

#include <fmt/core.h>

namespace smtroid {
namespace {

bool fulfils(const HintConstraint& constraint, ItemId item, LocationId location) {
  return std::ranges::count(constraint.kinds, item) > 0 &&
         std::ranges::count(constraint.locations, location) > 0 &&
         (constraint.homes == nullptr || (*constraint.homes)[item].contains(location));
}

TermId anyOf(Terms& terms, const PlacementTerms::Candidates& candidates) {
  std::vector<TermId> options;
  for (const auto& [item, lies] : candidates) {
    if (item != kNo<ItemId>) options.push_back(lies);
  }
  return terms.any(options);
}

}  // namespace

WholeSeeds::WholeSeeds(const Question& question, const PlayerView& view,
                       const std::vector<Hint>& hints, const HintConstraints& constraints)
    : question_(question), view_(view), constraints_(constraints.constraints) {
  const auto counts = [&](const Hint& hint) {
    return hint.kind == Hint::Kind::Path && promisesAnything(hint);
  };
  if (std::ranges::none_of(hints, counts)) return;
  fromStart_ = view.fromStart(question);
  const World& world = view.world();
  const Shuffle* shuffle = question.scenario.shuffle.get();
  IdSet<LocationId> candidates;
  for (const LocationId location : world.locations.ids()) {
    if (view.seen().contains(location)) continue;
    candidates.insert(location);
    for (const auto& [item, count] : view.pool()) {
      if (item == kNo<ItemId> || world.items[item].idle || view.isBarrenOf(item, location))
        continue;
      if (shuffle == nullptr || shuffle->homes[item].contains(location))
        homes_[item].insert(location);
    }
  }
  for (const HintConstraint& constraint : constraints_) {
    for (const LocationId location : constraint.locations) {
      for (const ItemId item : constraint.kinds) told_[item].insert(location);
    }
  }
  walkers_.emplace_back();
  for (std::size_t entry = 0; entry < hints.size(); ++entry) {
    if (counts(hints[entry])) addPath(hints[entry], entry, candidates);
  }
  IdSet<LocationId> stops;
  for (const LocationId location : candidates.members()) {
    const auto taken = [&](const auto& entry) { return takes(entry.first, location); };
    if (std::ranges::any_of(view.pool(), taken)) stops.insert(location);
  }
  walkers_.front() = {view.beating({}, stops), stops};
}

bool WholeSeeds::promisesAnything(const Hint& hint) const {
  const World& world = view_.world();
  const Shuffle& shuffle = shuffleOf(question_);
  for (const ItemId item : world.items.ids()) {
    if (!world.items[item].idle && view_.heldFromSomewhere(item) > 0) return false;
  }
  return shuffle.beatable && std::ranges::none_of(view_.seen(), [&](const auto& entry) {
           return hint.locations.contains(entry.first) && shuffle.unseen.contains(entry.first);
         });
}

void WholeSeeds::addPath(const Hint& hint, std::size_t entry, const IdSet<LocationId>& candidates) {
  const World& world = view_.world();
  Walker walker{fromStart_->beating({}, candidates), candidates};
  Path path{entry, {}, hint.goal ? hint.goal->phrase : "beat the game"};
  for (const LocationId location : hint.locations.members()) {
    ItemId& seen = walker.open.placement[location];
    if (!candidates.contains(location) && (seen == kNo<ItemId> || world.items[seen].idle)) continue;
    seen = kNo<ItemId>;
    walker.stops.insert(location);
    path.locations.insert(location);
  }
  if (hint.goal) walker.open.targets = hint.goal->targets;
  if (hint.goal) walker.open.avoided.insertAll(shuffleOf(question_).lastStretch);
  onPaths_.insertAll(path.locations);
  paths_.push_back(std::move(path));
  walkers_.push_back(std::move(walker));
}

bool WholeSeeds::takes(ItemId item, LocationId location) const {
  return item != kNo<ItemId> && (onPaths_.contains(location) ||
                                 (told_.contains(item) && told_.at(item).contains(location)));
}

ItemId WholeSeeds::itemAt(const Placement& whole, LocationId location) const {
  return view_.seen().contains(location) ? view_.seen().at(location) : whole[location];
}

bool WholeSeeds::allows(const Placement& whole) const {
  ItemCounts placed;
  bool fits = true;
  for (const LocationId location : whole.ids()) {
    const ItemId item = whole[location];
    if (item == kNo<ItemId>) continue;
    ++placed[item];
    const auto names = [&](const HintConstraint& one) { return fulfils(one, item, location); };
    fits = fits && ((homes_.contains(item) && homes_.at(item).contains(location)) ||
                    std::ranges::any_of(constraints_, names));
  }
  for (const HintConstraint& constraint : constraints_) {
    const auto holds = [&](LocationId at) { return fulfils(constraint, whole[at], at); };
    fits = fits && std::ranges::count_if(constraint.locations, holds) >= constraint.count;
  }
  return fits && liesWithin(placed, view_.pool());
}

Problem WholeSeeds::asSeed(const Placement& whole) const {
  return fromStart_->withLuck(fromStart_->beatingWith(whole, {}), Luck::Tasks);
}

Placement WholeSeeds::findsOf(std::size_t walker, const Placement& whole, LocationId meant) const {
  Placement finds = view_.nothingKnown();
  for (const LocationId location : stopsOf(walker).members()) {
    const ItemId item = itemAt(whole, location);
    if (walker == 0 ? takes(item, location) : location != meant) finds[location] = item;
  }
  return finds;
}

Problem WholeSeeds::finding(std::size_t walker, const Placement& finds) const {
  Problem problem = open(walker);
  for (const LocationId location : stopsOf(walker).members())
    problem.placement[location] = finds[location];
  return problem;
}

Placements& WholeSeeds::placements() {
  if (placements_) return *placements_;
  std::vector<HintConstraint> all = constraints_;
  for (const auto& [item, locations] : homes_)
    all.push_back({.kinds = {item},
                   .count = view_.pool().at(item),
                   .locations = locations.members(),
                   .atMost = true});
  return placements_.emplace(*fromStart_, all, Scope::Seeds, Rest::Absent);
}

TermId WholeSeeds::means(std::size_t walker, LocationId location) {
  if (!paths_[walker - 1].locations.contains(location)) return kFalse;
  return placements().terms().boolVariable(fmt::format(
      "path {} means {} ({})", walker, view_.world().nameOf(location), indexOf(location)));
}

Finds WholeSeeds::findsOf(std::size_t walker) {
  Terms& terms = placements().terms();
  Finds finds(view_.world().locations.size());
  for (const LocationId location : stopsOf(walker).members()) {
    PlacementTerms::Candidates here = placements().lying().candidates()[location];
    if (view_.seen().contains(location)) here = {{view_.seen().at(location), kTrue}};
    const TermId kept = walker == 0 ? kTrue : terms.negation(means(walker, location));
    for (const auto& [item, lies] : here) {
      if (walker == 0 ? takes(item, location) : item != kNo<ItemId>)
        finds[location][item] = terms.all({lies, kept});
    }
  }
  return finds;
}

TermId WholeSeeds::findsAsOn(const WalkersRoute& walk, const Finds& finds) {
  Terms& terms = placements().terms();
  std::vector<TermId> same;
  for (const EdgeId edge : walk.leg.route) {
    for (const LocationId location : view_.world().stepOf(edge).collects) {
      const ItemId item = (*walk.finds)[location];
      if (!stopsOf(walk.walker).contains(location)) continue;
      if (item == kNo<ItemId>) {
        same.push_back(terms.negation(anyOf(terms, finds[location])));
      } else {
        same.push_back(finds[location].contains(item) ? finds[location].at(item) : kFalse);
      }
    }
  }
  return terms.all(same);
}

TermId WholeSeeds::failsInSpiteOf(std::size_t walker, const std::vector<WalkersRoute>& walks) {
  Terms& terms = placements().terms();
  const Finds finds = findsOf(walker);
  std::vector<TermId> rules;
  std::vector<Leg> legs;
  for (const WalkersRoute& walk : walks) {
    if (walk.walker != walker) continue;
    if (walk.finds) {
      rules.push_back(terms.negation(findsAsOn(walk, finds)));
    } else {
      legs.push_back({walk.leg.items, walk.leg.stops});
    }
  }
  rules.push_back(unbeatenByLegs(terms, fmt::format("walker {}", walker), finds, legs, {}));
  if (walker == 0) return terms.all(rules);
  Tally meant(2);
  for (const LocationId location : paths_[walker - 1].locations.members()) {
    meant.add(terms, means(walker, location));
    if (view_.seen().contains(location)) continue;
    rules.push_back(terms.implies(means(walker, location),
                                  anyOf(terms, placements().lying().candidates()[location])));
  }
  rules.insert(rules.end(), {meant.atLeast(1), terms.negation(meant.atLeast(2))});
  return terms.all(rules);
}

}  // namespace smtroid
