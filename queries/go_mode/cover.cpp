#include "queries/go_mode/cover.h"

#include "encode/routes/placement_route.h"
#include "queries/go_mode/legs.h"
#include "queries/go_mode/self_locks.h"
#include "queries/go_mode/tour.h"

namespace smtroid {
namespace {

/// After so many placements that cannot be settled, it stops looking for one that defeats.
constexpr int kMostUnsettled = 16;

}  // namespace

Cover::Cover(const PlayerView& view, const std::vector<HintConstraint>& constraints, Scope scope,
             Oracle& oracle)
    : view_(view),
      scope_(scope),
      oracle_(oracle),
      placements_(terms_, view.world().locations.size(), constraints, view.pool()),
      seeds_(view, terms_, placements_, oracle) {
  if (constraints.empty() || !Reachability::appliesTo(view.world())) return;
  legs_ = std::make_unique<Legs>(view, terms_, placements_);
  if (!legs_->apply()) legs_.reset();
  if (scope == Scope::CollectableSeeds)
    locks_ = std::make_unique<SelfLocks>(view, terms_, placements_);
}

Cover::~Cover() = default;

bool Cover::counts(const Placement& known) {
  return scope_ == Scope::All || (!(locks_ && locks_->anyIn(known)) && seeds_.isSeed(known));
}

std::vector<Lemma> Cover::takeLemmas() {
  std::vector<Lemma> lemmas = locks_ ? locks_->takeLemmas() : std::vector<Lemma>();
  std::ranges::move(seeds_.takeLemmas(), std::back_inserter(lemmas));
  return lemmas;
}

bool Cover::satisfiable(TermId formula) {
  if (formula == kFalse) return false;
  const Stopwatch watch(oracle_.effort().timing.solver);
  if (solver_) {
    solver_->pop();
  } else {
    solver_.emplace(terms_, oracle_.effort().deadline).add(placements_.consistent());
  }
  solver_->push();
  solver_->add(formula);
  return solver_->satisfiable();
}

std::optional<Placement> Cover::propose(TermId formula) {
  formula = terms_.all({formula, terms_.negation(seeds_.excluded()),
                        terms_.negation(locks_ ? locks_->excluded() : kFalse)});
  Placement known = view_.nothingKnown();
  if (formula == kTrue && placements_.consistent() == kTrue) return known;
  if (!satisfiable(formula)) return std::nullopt;
  for (const LocationId location : known.ids()) {
    for (const auto& [item, lies] : placements_.candidates()[location]) {
      if (solver_->holds(lies)) known[location] = item;
    }
  }
  return known;
}

bool Cover::isOnly(const Placement& known) {
  return !satisfiable(terms_.negation(placements_.is(known)));
}

std::optional<Placement> Cover::someSeed() {
  while (auto known = propose(kTrue)) {
    if (counts(*known)) return known;
  }
  return std::nullopt;
}

bool Cover::anySeed() { return someSeed().has_value(); }

std::variant<Plan, Defeat> Cover::decideByLegs(const Supposition& supposition) {
  std::optional<Placement> example;
  while (auto known = propose(legs_->unbeaten(supposition))) {
    if (legs_->learnFrom(*known, supposition)) {
      example = std::move(known);
    } else if (counts(*known)) {
      return Defeat{*known, {"beat the game", view_.beatingWith(*known, supposition)}};
    }
  }
  if (!example) example = someSeed();
  if (!example) return Plan();
  auto route = oracle_.findRoute(view_.beatingWith(*example, supposition));
  if (!route) throw Interrupted("two searches disagree about a route");
  Plan plan = legs_->replayed(supposition, oracle_.effort());
  plan.insert(plan.begin(), {*example, *route, stopsOf(route->steps())});
  return plan;
}

std::variant<Plan, Defeat> Cover::decide(const Supposition& supposition) {
  if (legs_) return decideByLegs(supposition);
  Plan plan;
  TermId uncovered = kTrue;
  std::vector<std::string> unsettled;
  while (const auto known = propose(uncovered)) {
    const TermId others = terms_.all({uncovered, terms_.negation(placements_.is(*known))});
    uncovered = others;
    try {
      Problem problem = view_.beatingWith(*known, supposition);
      if (auto route = oracle_.findRoute(problem)) {
        PlanRoute entry{*known, std::move(*route), {}};
        entry.stops = stopsOf(entry.route.steps());
        if (propose(others)) {
          uncovered =
              terms_.all({others, terms_.negation(generalise(entry, problem, supposition))});
        }
        plan.push_back(std::move(entry));
      } else if (counts(*known)) {
        return Defeat{*known, {"beat the game", std::move(problem)}};
      }
    } catch (const Interrupted& stop) {
      oracle_.effort().deadline.check();
      if (counts(*known)) unsettled.emplace_back(stop.what());
      if (unsettled.size() == kMostUnsettled) break;
    }
  }
  if (!unsettled.empty()) throw Interrupted(unsettled.front());
  return plan;
}

TermId Cover::generalise(PlanRoute& entry, const Problem& problem, const Supposition& supposition) {
  const IdSet<LocationId> candidates = candidateLocations(placements_, supposition.ignored);
  Problem open = view_.beating(supposition.extra, candidates);
  open.pickups = problem.pickups;
  const auto worksFor = [&](const std::vector<ReplayedStep>& steps) {
    const Stopwatch watch(oracle_.effort().timing.solver);
    return routeWorks(terms_, open, placements_, supposition.ignored, steps);
  };
  Placement wanted = view_.nothingKnown();
  for (const LocationId location : candidates.members()) {
    wanted[location] = problem.placement[location];
  }

  const auto tour =
      entry.stops.empty() ? std::nullopt : planTour(open, candidates, wanted, oracle_);
  if (auto replayed = tour ? replayLeavingItems(problem, *tour) : std::nullopt) {
    const TermId works = worksFor(*tour);
    if (satisfiable(terms_.all({works, placements_.is(entry.known)}))) {
      entry.route = std::move(*replayed);
      entry.stops = stopsOf(*tour);
      return works;
    }
  }
  return worksFor(entry.route.steps());
}

std::vector<LocationId> Cover::stopsOf(const std::vector<ReplayedStep>& route) const {
  IdSet<LocationId> left = candidateLocations(placements_);
  std::vector<LocationId> stops;
  for (const ReplayedStep& step : route) {
    for (const LocationId location : view_.world().stepOf(step.edge).collects) {
      if (left.contains(location)) stops.push_back(location);
      left.erase(location);
    }
  }
  return stops;
}

}  // namespace smtroid
