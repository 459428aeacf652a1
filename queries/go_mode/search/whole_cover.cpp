#include "queries/go_mode/search/whole_cover.h"

namespace smtroid {

WholeCover::WholeCover(WholeSeeds& seeds, Oracle& oracle)
    : seeds_(seeds),
      placements_(seeds.placements()),
      oracle_(oracle),
      filter_(placements_, oracle),
      solver_(placements_.terms(), oracle.effort().deadline),
      legs_(seeds.walkers()) {
  solver_.add(placements_.lying().consistent());
  solver_.push();
  if (!Reachability::appliesTo(placements_.view().world())) return;
  for (std::size_t walker = 0; walker < legs_.size(); ++walker) {
    if (!legs_[walker].emplace(seeds.open(walker)).apply()) legs_[walker].reset();
  }
}

void WholeCover::assume(std::size_t first) {
  std::vector<WalkersRoute> walks = runs_;
  for (std::size_t walker = 0; walker < legs_.size(); ++walker) {
    if (!legs_[walker]) continue;
    for (const Leg& leg : legs_[walker]->all()) walks.push_back({walker, {leg.items, leg.stops}});
  }
  solver_.pop();
  solver_.push();
  for (std::size_t walker = first; walker < legs_.size(); ++walker)
    solver_.add(seeds_.failsInSpiteOf(walker, walks));
}

WholeSeed WholeCover::proposed() {
  WholeSeed seed{filter_.proposedBy(solver_), {}};
  for (std::size_t walker = 1; walker < legs_.size(); ++walker) {
    for (const LocationId location : seeds_.paths()[walker - 1].locations.members()) {
      if (solver_.holds(seeds_.means(walker, location))) seed.meant.push_back(location);
    }
  }
  return seed;
}

bool WholeCover::learnFrom(std::size_t walker, const Placement& finds) {
  if (legs_[walker]) return legs_[walker]->learnFrom(finds, seeds_.stopsOf(walker).members(), {});
  const Problem problem = seeds_.finding(walker, finds);
  const auto route = oracle_.findRoute(problem);
  // The fewer items it takes, the more placements it serves for.
  if (route)
    runs_.push_back(
        {walker, {{}, {}, shortened(problem, route->edges(), oracle_.effort())}, finds});
  return route.has_value();
}

std::optional<WholeSeed> WholeCover::find(std::size_t first) {
  while (true) {
    {
      const Stopwatch watch(oracle_.effort().timing.solver);
      const std::vector<TermId>& notExcluded = filter_.notExcluded();
      assume(first);
      for (const TermId term : notExcluded) solver_.add(term);
      if (!solver_.satisfiable()) return std::nullopt;
    }
    WholeSeed seed = proposed();
    if (!filter_.isSeed(seed.placement)) continue;
    bool allFail = true;
    for (std::size_t walker = first; walker < legs_.size(); ++walker) {
      const LocationId meant = walker == 0 ? kNo<LocationId> : seed.meant[walker - 1];
      if (learnFrom(walker, seeds_.findsOf(walker, seed.placement, meant))) allFail = false;
    }
    if (allFail) return seed;
  }
}

Covering WholeCover::covering(std::size_t first) {
  Covering covering{.supposition = {}, .whole = true, .walks = runs_};
  for (std::size_t walker = 0; walker < legs_.size(); ++walker) {
    if (!legs_[walker]) continue;
    for (Leg& leg : legs_[walker]->walked()) covering.walks.push_back({walker, std::move(leg)});
  }
  std::erase_if(covering.walks, [&](const WalkersRoute& walk) { return walk.walker < first; });
  const Stopwatch watch(oracle_.effort().timing.solver);
  assume(first);
  filter_.addExclusions(solver_, covering);
  return covering;
}

}  // namespace smtroid
