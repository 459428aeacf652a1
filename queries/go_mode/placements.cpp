#include "queries/go_mode/placements.h"

#include <fmt/format.h>

#include "encode/routes/placement_route.h"
#include "solver/formulas.h"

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

}  // namespace

Placements::Placements(const PlayerView& view, const std::vector<HintConstraint>& constraints,
                       Scope scope, Rest rest)
    : view_(view),
      world_(view.world()),
      scope_(scope),
      rest_(rest),
      lying_(*terms_, world_, constraints, view.pool()) {}

IdSet<LocationId> Placements::candidates(const Supposition& supposition) const {
  IdSet<LocationId> locations;
  for (const LocationId location : lying_.candidates().ids()) {
    if (supposition.skipped.contains(location)) continue;
    for (const auto& [item, lies] : lying_.candidates()[location]) {
      if (item != kNo<ItemId> && !supposition.ignored.contains(item)) locations.insert(location);
    }
  }
  return locations;
}

ItemCounts Placements::freeItems() const {
  ItemCounts items = lying_.mostKnown();
  std::erase_if(items, [&](const auto& entry) { return !view_.isFree(entry.first); });
  return items;
}

std::vector<LocationId> Placements::stopsOf(const std::vector<ReplayedStep>& steps) const {
  IdSet<LocationId> left = candidates();
  std::vector<LocationId> stops;
  for (const ReplayedStep& step : steps) {
    for (const LocationId location : world_.stepOf(step.edge).collects) {
      if (left.contains(location)) stops.push_back(location);
      left.erase(location);
    }
  }
  return stops;
}

void Placements::requireFitting(const Placement& known, const Deadline& deadline) {
  const TermId fits = terms_->all({lying_.consistent(), lying_.is(known)});
  if (fits == kTrue) return;
  SmtSolver solver(*terms_, deadline, Z3Context::Reused);
  solver.add(fits);
  if (!solver.satisfiable()) throw Rejected("a placement does not fit what is known");
}

ItemCounts Placements::lackedWithin(const Placement& known,
                                    const IdSet<LocationId>& locations) const {
  ItemCounts lacked = rest_ == Rest::Held ? ItemCounts() : lying_.mostKnown();
  for (const LocationId location : known.ids()) {
    if (rest_ == Rest::Held) ++lacked[known[location]];
    if (locations.contains(location)) --lacked[known[location]];
  }
  std::erase_if(lacked,
                [](const auto& entry) { return entry.first == kNo<ItemId> || entry.second <= 0; });
  return lacked;
}

Problem Placements::asSeed(const Placement& known) const {
  const ItemCounts rest = rest_ == Rest::Held ? view_.restOf(known) : ItemCounts();
  return view_.withLuck(view_.beatingWith(known, {rest}), Luck::Tasks);
}

Problem Placements::collecting(const Placement& known) const {
  ItemCounts placed;
  std::vector<LocationId> locations;
  for (const LocationId location : known.ids()) {
    if (!view_.isFree(known[location])) continue;
    ++placed[known[location]];
    locations.push_back(location);
  }
  Problem problem = withAllBut(placed).aimedAt({});
  for (const LocationId location : locations) {
    problem.placement[location] = known[location];
    problem.targets.push_back(Target::emptying(world_, location));
  }
  return problem;
}

Problem Placements::withAllBut(const ItemCounts& lacking) const {
  ItemCounts held = view_.restOf(view_.nothingKnown());
  for (const auto& [item, count] : lacking) held[item] -= count;
  // A player is held to every task that there may be, so the keys are placed for all of them too.
  return view_.withLuck(view_.beating(held, candidates()), Luck::Ways);
}

Problem Placements::withoutLocked(const ItemCounts& locked) {
  if (!refilling_ && !world_.resources.empty())
    refilling_ = std::make_shared<const World>(withRefills(world_, lying_));
  ItemCounts least = view_.restOf(view_.nothingKnown());
  ItemCounts most = least;
  for (const auto& [item, count] : lying_.mostKnown()) {
    if (least.contains(item)) least[item] -= count;
  }
  for (const auto& [item, count] : locked) most[item] -= count;
  Problem problem = view_.upTo(view_.beating(least, candidates()), most);
  if (refilling_) problem.world = refilling_.get();
  return view_.withLuck(std::move(problem), Luck::Tasks);
}

TermId Placements::excludedBy(const Exclusion& exclusion) {
  if (exclusion.kind == Exclusion::Kind::Unbeatable) return lying_.is(exclusion.known);
  std::vector<TermId> conditions;
  IdSet<LocationId> beyond = rest_ == Rest::Held ? IdSet<LocationId>() : candidates();
  for (const LocationId location : exclusion.reached.members()) beyond.erase(location);
  for (const auto& [item, count] : exclusion.locked) {
    conditions.push_back(rest_ == Rest::Held
                             ? lying_.liesOutside(item, count, exclusion.reached)
                             : terms_->negation(lying_.liesOutside(
                                   item, view_.pool().at(item) - count + 1, beyond)));
  }
  return terms_->all(conditions);
}

void Placements::claim(const Exclusion& exclusion, const Source& invariant, Refutations& nos,
                       const Deadline& deadline) {
  const bool selfLock = exclusion.kind == Exclusion::Kind::SelfLock;
  if (scope_ < (selfLock ? Scope::CollectableSeeds : Scope::Seeds) ||
      !liesWithin(exclusion.locked, lying_.mostKnown()))
    throw Rejected("it leaves out placements that count");
  if (exclusion.kind == Exclusion::Kind::Unbeatable) {
    requireFitting(exclusion.known, deadline);
    return nos.add("beat a placement that is no seed", asSeed(exclusion.known), invariant);
  }
  std::vector<std::string> names;
  for (const auto& [item, count] : exclusion.locked) names.push_back(world_.items[item].name);
  const std::string items = fmt::to_string(fmt::join(names, " and "));
  if (!selfLock) {
    return nos.add(names.empty() ? "beat the game with every item"
                                 : "beat the game with " + items + " out of reach",
                   withoutLocked(exclusion.locked), invariant);
  }
  IdSet<LocationId> beyond = candidates();
  for (const LocationId location : exclusion.reached.members()) beyond.erase(location);
  nos.add(
      fmt::format("collect {} from behind {}", items, names.size() == 1 ? "itself" : "each other"),
      withAllBut(exclusion.locked).aimedAt({Target::touching(world_, beyond)}), invariant);
}

Evidence Placements::accept(const Exclusion& exclusion, Evidence no) const {
  if (exclusion.kind != Exclusion::Kind::Lockout) return no;
  no.world = refilling_;
  if (no.proof() == nullptr) return no;
  // What lies outside the invariant's facts is what Z3 has shown cannot be emptied.
  const IdSet<FactId> possible = no.proof()->invariant().possibleFacts();
  for (const LocationId location : candidates().without(exclusion.reached)) {
    if (no.proof()->formulas() != nullptr || possible.contains(world_.locations[location].emptied))
      throw Rejected("an invariant does not put " + world_.nameOf(location) + " out of reach");
  }
  return no;
}

Problem Placements::touring(const Placement& example, const Supposition& supposition) const {
  Problem open = view_.beating(supposition.extra, candidates(supposition));
  open.pickups = view_.beatingWith(example, supposition).pickups;
  return open;
}

TermId Placements::beatenBy(const Tour& tour, const Supposition& supposition) {
  const TermId example = lying_.is(tour.example);
  if (!tour.general) return example;
  const Problem open = touring(tour.example, supposition);
  const auto allowed = [&](const ReplayedStep& step) {
    return open.allows(world_.edges()[step.edge].step);
  };
  if (!std::ranges::all_of(tour.steps, allowed)) return example;
  return terms_->any({example, routeWorks(*terms_, open, lying_, supposition.ignored, tour.steps)});
}

TermId Placements::unbeatenBy(const std::vector<Leg>& legs, const Supposition& supposition) {
  Finds finds(world_.locations.size());
  for (const LocationId location : candidates(supposition).members()) {
    finds[location] = lying_.candidates()[location];
    std::erase_if(finds[location], [&](const auto& entry) {
      return entry.first == kNo<ItemId> || supposition.ignored.contains(entry.first);
    });
  }
  return unbeatenByLegs(*terms_, "the player", finds, legs, supposition.extra);
}

Problem walking(Problem open, const Leg& leg) {
  const World& world = *open.world;
  for (const auto& [item, count] : leg.items) open.progress.addItem(world, item, count);
  if (leg.stops.empty()) return open;
  open.targets.assign(leg.stops.size() + 1, {});
  for (const StepId step : world.steps.ids()) {
    for (const LocationId location : world.steps[step].collects) {
      for (std::size_t at = 0; at < leg.stops.size(); ++at) {
        if (leg.stops[at] == location) open.targets[at].steps.insert(step);
      }
    }
  }
  open.targets.back().vertices.insert(open.from);
  return open;
}

/// The variables say which locations get looked at. They may say more than the legs give, but that
/// only helps the walker, so it never makes a beaten placement look unbeaten.
TermId unbeatenByLegs(Terms& terms, const std::string& walker, const Finds& finds,
                      const std::vector<Leg>& legs, const ItemCounts& extra) {
  IdSet<LocationId> atOnce;
  std::map<ItemId, int> mostNeeded;
  for (const Leg& leg : legs) {
    for (const auto& [item, count] : leg.items)
      mostNeeded[item] = std::max(mostNeeded[item], count - countIn(extra, item));
    if (!liesWithin(leg.items, extra)) continue;
    for (const LocationId stop : leg.stops) atOnce.insert(stop);
  }
  const auto lookedAt = [&](LocationId location) {
    if (atOnce.contains(location)) return kTrue;
    return terms.boolVariable(fmt::format("{} looks at location {}", walker, indexOf(location)));
  };
  std::map<ItemId, Tally> found;
  for (const LocationId location : finds.ids()) {
    const TermId looked = finds[location].empty() ? kFalse : lookedAt(location);
    for (const auto& [item, lies] : finds[location]) {
      if (countIn(mostNeeded, item) == 0) continue;
      found.try_emplace(item, mostNeeded[item]).first->second.add(terms, terms.all({looked, lies}));
    }
  }
  std::vector<TermId> rules;
  for (const Leg& leg : legs) {
    std::vector<TermId> needs;
    for (const auto& [item, count] : leg.items) {
      const int lacking = count - countIn(extra, item);
      needs.push_back(found.contains(item) ? found.at(item).atLeast(lacking)
                                           : Terms::boolean(lacking <= 0));
    }
    const TermId walked = terms.all(needs);
    if (leg.stops.empty()) rules.push_back(terms.negation(walked));
    for (const LocationId stop : leg.stops) rules.push_back(terms.implies(walked, lookedAt(stop)));
  }
  return terms.all(rules);
}

}  // namespace smtroid
