#include "queries/go_mode/search/cover.h"

#include "encode/routes/placement_route.h"
#include "queries/go_mode/search/tour.h"

namespace smtroid {
namespace {

/// After so many placements that cannot be settled, it stops looking for one that defeats.
constexpr int kMostUnsettled = 16;

/// Puts each known item where the others that are placed so far lead to, so that none is locked in.
std::optional<Placement> fillForward(Placements& placements,
                                     const std::vector<HintConstraint>& constraints) {
  const Problem problem = placements.withAllBut(placements.lying().mostKnown());
  Reachability reachable(problem);
  Placement known = placements.view().nothingKnown();
  const auto isOpen = [&](LocationId at) {
    return known[at] == kNo<ItemId> && reachable.has(problem.world->locations[at].emptied);
  };
  const auto isMet = [&](const HintConstraint& one) {
    const auto holds = [&](LocationId at) { return known[at] == one.kinds.front(); };
    return std::ranges::count_if(one.locations, holds) >= one.count;
  };
  const auto placeOne = [&](const HintConstraint& one) {
    const auto spot = std::ranges::find_if(one.locations, isOpen);
    if (spot == one.locations.end() || isMet(one)) return false;
    reachable.grant(known[*spot] = one.kinds.front());
    return true;
  };
  while (std::ranges::any_of(constraints, placeOne)) {
  }
  return std::ranges::all_of(constraints, isMet) ? std::optional(known) : std::nullopt;
}

}  // namespace

Cover::Cover(Placements& placements, Oracle& oracle)
    : placements_(placements),
      view_(placements.view()),
      terms_(placements.terms()),
      oracle_(oracle),
      seeds_(placements, oracle) {
  if (placements.lying().mostKnown().empty() || !Reachability::appliesTo(view_.world())) return;
  if (!legs_.emplace(placements.open()).apply()) legs_.reset();
  if (placements.scope() == Scope::CollectableSeeds) locks_.emplace(placements, seeds_);
}

bool Cover::counts(const Placement& known) {
  return placements_.scope() == Scope::All ||
         (!(locks_ && locks_->anyIn(known)) && seeds_.isSeed(known));
}

SmtSolver& Cover::solverWith(TermId formula) {
  if (solver_) {
    solver_->pop();
  } else {
    solver_.emplace(terms_, oracle_.effort().deadline).add(placements_.lying().consistent());
  }
  solver_->push();
  solver_->add(formula);
  return *solver_;
}

bool Cover::satisfiable(TermId formula) {
  const Stopwatch watch(oracle_.effort().timing.solver);
  return formula != kFalse && solverWith(formula).satisfiable();
}

std::optional<Placement> Cover::propose(TermId formula) {
  formula = terms_.all({formula, terms_.all(seeds_.notExcluded())});
  if (formula == kTrue && placements_.lying().consistent() == kTrue) return view_.nothingKnown();
  if (!satisfiable(formula)) return std::nullopt;
  return seeds_.proposedBy(*solver_);
}

bool Cover::isOnly(const Placement& known) {
  return !satisfiable(terms_.negation(placements_.lying().is(known)));
}

std::optional<Placement> Cover::someSeed() {
  while (auto known = propose(kTrue)) {
    if (counts(*known)) return known;
  }
  return std::nullopt;
}

bool Cover::anySeed() {
  if (someSeed()) return true;
  covering_ = {};
  uncovered_ = kTrue;
  return false;
}

std::optional<Placement> Cover::guessDefeat(std::vector<HintConstraint> constraints) {
  const auto namesOneItem = [](const HintConstraint& one) {
    return one.kinds.size() == 1 && one.kinds.front() != kNo<ItemId> && one.homes == nullptr;
  };
  if (!legs_ || !std::ranges::all_of(constraints, namesOneItem)) return std::nullopt;
  std::ranges::stable_sort(constraints, {}, [](const auto& one) { return one.locations.size(); });
  std::optional<Placement> known = fillForward(placements_, constraints);
  if (!known) return known;
  const Problem playing = view_.beatingWith(*known, {});
  return Reachability(playing).meetsAll() ? std::nullopt : known;
}

std::optional<Placement> Cover::findDefeatByLegs(const Supposition& supposition) {
  std::optional<Placement> example;
  TermId unbeaten = kTrue;
  const auto candidates = placements_.candidates({.skipped = supposition.skipped}).members();
  while (auto known = propose(unbeaten = placements_.unbeatenBy(legs_->all(), supposition))) {
    Placement finds = *known;
    for (ItemId& item : finds) {
      if (item != kNo<ItemId> && supposition.ignored.contains(item)) item = kNo<ItemId>;
    }
    if (legs_->learnFrom(finds, candidates, supposition.extra)) {
      example = std::move(known);
    } else if (counts(*known)) {
      return known;
    }
  }
  if (!example) example = someSeed();
  ItemCounts most = supposition.extra;
  for (const auto& [item, count] : placements_.lying().mostKnown()) {
    if (!supposition.ignored.contains(item)) most[item] += count;
  }
  Covering covering{supposition, {}, legs_->walked(most)};
  if (example) {
    const auto route = oracle_.findRoute(view_.beatingWith(*example, supposition));
    if (!route) throw Interrupted("two searches disagree about a route");
    covering.tours.push_back({*example, route->steps()});
  }
  covering_ = std::move(covering);
  uncovered_ = unbeaten;
  return std::nullopt;
}

std::optional<Placement> Cover::findDefeat(const Supposition& supposition) {
  if (legs_) return findDefeatByLegs(supposition);
  std::vector<Tour> tours;
  TermId uncovered = kTrue;
  std::vector<std::string> unsettled;
  while (auto known = propose(uncovered)) {
    uncovered = terms_.all({uncovered, terms_.negation(placements_.lying().is(*known))});
    try {
      if (const auto route = oracle_.findRoute(view_.beatingWith(*known, supposition))) {
        Tour tour{*known, route->steps()};
        if (propose(uncovered))
          uncovered = terms_.all({uncovered, terms_.negation(generalise(tour, supposition))});
        tours.push_back(std::move(tour));
      } else if (counts(*known)) {
        return known;
      }
    } catch (const Interrupted& stop) {
      oracle_.effort().deadline.check();
      if (counts(*known)) unsettled.emplace_back(stop.what());
      if (unsettled.size() == kMostUnsettled) break;
    }
  }
  if (!unsettled.empty()) throw Interrupted(unsettled.front());
  uncovered_ = kTrue;
  for (const Tour& tour : tours)
    uncovered_ = terms_.all({uncovered_, terms_.negation(placements_.beatenBy(tour, supposition))});
  covering_ = {supposition, std::move(tours)};
  return std::nullopt;
}

TermId Cover::generalise(Tour& tour, const Supposition& supposition) {
  const IdSet<LocationId> candidates = placements_.candidates(supposition);
  const Problem problem = view_.beatingWith(tour.example, supposition);
  const Problem open = placements_.touring(tour.example, supposition);
  Placement wanted = view_.nothingKnown();
  for (const LocationId location : candidates.members())
    wanted[location] = problem.placement[location];
  auto steps = placements_.stopsOf(tour.steps).empty()
                   ? std::nullopt
                   : planTour(open, candidates, wanted, oracle_);
  if (steps && tryReplay(problem, leavingItems(problem, *steps), oracle_.effort().deadline)) {
    const TermId works = routeWorks(terms_, open, placements_.lying(), supposition.ignored, *steps);
    if (satisfiable(terms_.all({works, placements_.lying().is(tour.example)})))
      tour.steps = std::move(*steps);
  }
  tour.general = true;
  const Stopwatch watch(oracle_.effort().timing.solver);
  return placements_.beatenBy(tour, supposition);
}

Covering Cover::covering() {
  Covering covering = covering_;
  const Stopwatch watch(oracle_.effort().timing.solver);
  if (!seeds_.notExcluded().empty()) seeds_.addExclusions(solverWith(uncovered_), covering);
  return covering;
}

}  // namespace smtroid
