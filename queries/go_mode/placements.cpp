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
                       Scope scope)
    : view_(view),
      world_(view.world()),
      scope_(scope),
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
  SmtSolver solver(*terms_, deadline);
  solver.add(fits);
  if (!solver.satisfiable()) throw Rejected("a placement does not fit what is known");
}

Problem Placements::asSeed(const Placement& known) const {
  return view_.withLuck(view_.beatingWith(known, {view_.restOf(known)}), Luck::Tasks);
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
  for (const auto& [item, count] : exclusion.locked)
    conditions.push_back(lying_.liesOutside(item, count, exclusion.reached));
  return terms_->all(conditions);
}

Evidence Placements::prove(const Exclusion& exclusion, const Source& invariant,
                           const Certifier& certifier) {
  const bool selfLock = exclusion.kind == Exclusion::Kind::SelfLock;
  if (scope_ < (selfLock ? Scope::CollectableSeeds : Scope::Seeds) ||
      !liesWithin(exclusion.locked, lying_.mostKnown()))
    throw Rejected("it leaves out placements that count");
  if (exclusion.kind == Exclusion::Kind::Unbeatable) {
    requireFitting(exclusion.known, certifier.deadline);
    return certifier.refute("beat a placement that is no seed", asSeed(exclusion.known), invariant);
  }
  std::vector<std::string> names;
  for (const auto& [item, count] : exclusion.locked) names.push_back(world_.items[item].name);
  const std::string items = fmt::to_string(fmt::join(names, " and "));
  IdSet<LocationId> beyond = candidates();
  for (const LocationId location : exclusion.reached.members()) beyond.erase(location);
  if (selfLock) {
    return certifier.refute(
        fmt::format("collect {} from behind {}", items,
                    names.size() == 1 ? "itself" : "each other"),
        withAllBut(exclusion.locked).aimedAt({Target::touching(world_, beyond)}), invariant);
  }
  Evidence evidence =
      certifier.refute(names.empty() ? "beat the game with every item"
                                     : "beat the game with " + items + " out of reach",
                       withoutLocked(exclusion.locked), invariant);
  evidence.world = refilling_;
  if (evidence.proof() == nullptr) return evidence;
  // What lies outside the invariant's facts is what Z3 has shown cannot be emptied.
  const IdSet<FactId> possible = evidence.proof()->invariant().possibleFacts();
  for (const LocationId location : beyond.members()) {
    if (evidence.proof()->formulas() != nullptr ||
        possible.contains(world_.locations[location].emptied))
      throw Rejected("an invariant does not put " + world_.nameOf(location) + " out of reach");
  }
  return evidence;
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

Problem Placements::walking(const Leg& leg) const {
  Problem problem = view_.beating(leg.items, candidates());
  if (leg.stops.empty()) return problem;
  problem.targets.clear();
  for (const LocationId stop : leg.stops) problem.targets.push_back(Target::emptying(world_, stop));
  problem.targets.emplace_back().vertices.insert(problem.from);
  return problem;
}

/// The variables say which locations get looked at. They may say more than the legs give, but that
/// only helps the player, so it never makes a beaten placement look unbeaten.
TermId Placements::unbeatenBy(const std::vector<Leg>& legs, const Supposition& supposition) {
  Terms& terms = *terms_;
  IdVector<LocationId, TermId> looked(world_.locations.size(), kNo<TermId>);
  for (const Leg& leg : legs) {
    for (const LocationId stop : leg.stops) {
      if (liesWithin(leg.items, supposition.extra)) looked[stop] = kTrue;
    }
  }
  const auto lookedAt = [&](LocationId location) {
    return looked[location] == kTrue ? kTrue
                                     : terms.boolVariable("looked at " + world_.nameOf(location) +
                                                          fmt::format(" ({})", indexOf(location)));
  };
  std::map<ItemId, Tally> found;
  for (const LocationId location : candidates(supposition).members()) {
    for (const auto& [item, lies] : lying_.candidates()[location]) {
      if (item == kNo<ItemId> || supposition.ignored.contains(item)) continue;
      found.try_emplace(item, lying_.mostKnown().at(item))
          .first->second.add(terms, terms.all({lookedAt(location), lies}));
    }
  }
  std::vector<TermId> rules;
  for (const Leg& leg : legs) {
    std::vector<TermId> needs;
    for (const auto& [item, count] : leg.items) {
      const int lacking = count - countIn(supposition.extra, item);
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
