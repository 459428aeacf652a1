#include "queries/go_mode/judge.h"

#include <fmt/core.h>

#include "encode/routes/placement_route.h"

namespace smtroid {
namespace {

std::vector<Hint> hintsFor(const GoModeQuestion& asked, const PlayerView& view) {
  std::vector<Hint> hints =
      asked.definition == GoModeDefinition::Held ? std::vector<Hint>() : asked.hints;
  hints.insert(hints.end(), view.impliedHints().begin(), view.impliedHints().end());
  return hints;
}

Scope scopeFor(const Question& question, const std::vector<Hint>& hints,
               GoModeDefinition definition, const PlayerView& view) {
  // Where held items came from is no part of a seed, so none of those cases may be left out.
  if (!hints.empty() && std::ranges::all_of(hints, &Hint::ofWhatIsLeft)) return Scope::All;
  if (!shuffleOf(question).beatable) return Scope::All;
  if (view.impliedHints().empty())
    return definition == GoModeDefinition::Known ? Scope::Seeds : Scope::All;
  return question.scenario.shuffle->allCollectable && view.world().isMonotone()
             ? Scope::CollectableSeeds
             : Scope::Seeds;
}

void requireFitting(const WholeSeeds& seeds, const Placement& whole) {
  if (!seeds.allows(whole)) throw Rejected("a placement does not fit what is known");
}

Evidence confirmTour(const Certifier& certifier, Problem problem, const Tour& tour) {
  const Route route = leavingItems(problem, tour.steps);
  return certifier.confirm("beat the game on one placement", std::move(problem), offering(route));
}

Evidence confirmLeg(const Certifier& certifier, const Problem& open, const Leg& leg) {
  if (!open.world->isMonotone()) throw Rejected("legs do not add up in this world");
  return certifier.confirm(leg.stops.empty() ? "beat the game with some known items"
                                             : "look at some locations and get back",
                           walking(open, leg), offering(leg.route));
}

}  // namespace

GoModeJudge::GoModeJudge(const Question& question, const GoModeQuestion& asked,
                         const RouteFinder& findRoute, Certifier certifier)
    : question_(question),
      definition_(asked.definition),
      certifier_(certifier),
      view_(question, asked),
      hints_(hintsFor(asked, view_)),
      constraints_(constraintsFrom(hints_, question, view_, findRoute, certifier_.deadline)),
      placements_(view_, constraints_.constraints, scopeFor(question, hints_, definition_, view_)) {
}

WholeSeeds& GoModeJudge::wholeSeeds() {
  if (!wholeSeeds_) wholeSeeds_.emplace(question_, view_, hints_, constraints_);
  return *wholeSeeds_;
}

void GoModeJudge::addTours(const Covering& covering, Plan& plan, Conjecture& none) {
  const Supposition& supposition = covering.supposition;
  Terms& terms = placements_.terms();
  for (const Tour& tour : covering.tours) {
    plan.tours.push_back(
        {tour, confirmTour(certifier_, view_.beatingWith(tour.example, supposition), tour),
         placements_.stopsOf(tour.steps)});
    const Stopwatch watch(certifier_.timing.solver);
    none.parts.emplace_back("a route fails",
                            terms.negation(placements_.beatenBy(tour, supposition)));
  }
  if (covering.legs.empty()) return;
  none.parts.emplace_back("the legs do not beat it",
                          placements_.unbeatenBy(covering.legs, supposition));
  const Problem open = placements_.open();
  for (const Leg& leg : covering.legs)
    plan.legs.push_back({leg, confirmLeg(certifier_, open, leg), leg.stops});
}

void GoModeJudge::addWalks(const Covering& covering, Plan& plan, Conjecture& none) {
  WholeSeeds& seeds = wholeSeeds();
  for (const Tour& tour : covering.tours)
    plan.tours.push_back({tour, confirmTour(certifier_, seeds.playing(tour.example), tour)});
  for (const WalkersRoute& walk : covering.walks) {
    if (walk.walker >= seeds.walkers()) throw Rejected("a route is for a path that there is not");
    if (walk.finds) {
      Evidence evidence =
          certifier_.confirm("reach the goal on some placements",
                             seeds.finding(walk.walker, *walk.finds), offering(walk.leg.route));
      std::vector<LocationId> stops = seeds.placements().stopsOf(evidence.route()->steps());
      plan.walks.push_back({walk, std::move(evidence), std::move(stops)});
    } else {
      plan.walks.push_back(
          {walk, confirmLeg(certifier_, seeds.open(walk.walker), walk.leg), walk.leg.stops});
    }
  }
  for (std::size_t walker = 0; walker < seeds.walkers(); ++walker) {
    none.parts.emplace_back(
        walker == 0 ? "the player's routes fail" : fmt::format("path {} may hold", walker),
        seeds.failsInSpiteOf(walker, covering.walks));
  }
}

Plan GoModeJudge::check(const Covering& covering) {
  const Supposition& supposition = covering.supposition;
  if (covering.whole && (!supposition.extra.empty() || wholeSeeds().paths().empty()))
    throw Rejected("its plan goes by paths that promise nothing");
  Placements& placements = covering.whole ? wholeSeeds().placements() : placements_;
  Terms& terms = placements.terms();
  Plan plan{.supposition = supposition, .whole = covering.whole};
  Conjecture none = placements.noneLeft(
      supposition.extra.empty() ? "every seed that fits is beaten"
                                : "with what is missing, every seed that fits is beaten");
  Refutations nos(certifier_);
  for (const auto& [exclusion, invariant] : covering.exclusions)
    placements.claim(exclusion, invariant, nos, certifier_.deadline);
  if (covering.whole) {
    addWalks(covering, plan, none);
  } else {
    addTours(covering, plan, none);
  }
  for (const auto& [exclusion, invariant] : covering.exclusions) {
    plan.exclusions.push_back({exclusion, placements.accept(exclusion, nos.next())});
    none.parts.emplace_back("it is not that one cannot " + plan.exclusions.back().evidence.subject,
                            terms.negation(placements.excludedBy(exclusion)));
  }
  const bool onePlacement = !plan.whole && constraints().empty() && !plan.tours.empty() &&
                            placements_.lying().is(plan.tours.front().part.example) == kTrue;
  if (!onePlacement) plan.coverage = certifier_.prove(std::move(none));
  return plan;
}

std::vector<Errand> GoModeJudge::errandsOf(const Plan& plan, IdSet<LocationId> stops) {
  const auto addStops = [&](const auto& routes) {
    for (const auto& one : routes) {
      for (const LocationId location : one.stops) stops.insert(location);
    }
  };
  addStops(plan.tours);
  addStops(plan.legs);
  for (const auto& walk : plan.walks) {
    if (walk.part.walker == 0) addStops(std::span(&walk, 1));
  }
  std::vector<Errand> errands;
  for (std::size_t at = 0; at < constraints().size(); ++at) {
    const HintConstraint& constraint = constraints()[at];
    const ItemId item = constraint.kinds.front();
    if (item == kNo<ItemId> || !isTold(at) ||
        (constraint.kinds.size() == 1 && plan.supposition.ignored.contains(item)))
      continue;
    Errand errand{std::nullopt, constraint.count, constraint.locations};
    if (!hints_[constraints_.hints[at]].required()) errand.item = item;
    std::erase_if(errand.locations, [&](LocationId location) { return !stops.contains(location); });
    errand.count = std::min(errand.count, static_cast<int>(errand.locations.size()));
    if (errand.count > 0) errands.push_back(std::move(errand));
  }
  for (const WholeSeeds::Path& path :
       plan.whole ? wholeSeeds().paths() : std::span<const WholeSeeds::Path>()) {
    Errand errand{std::nullopt, 1, path.locations.members(), true};
    std::erase_if(errand.locations, [&](LocationId location) { return !stops.contains(location); });
    if (!errand.locations.empty()) errands.push_back(std::move(errand));
  }
  return errands;
}

GoModeAnswer GoModeJudge::yes(Plan plan, const Placement& example, const Source& route,
                              IdSet<LocationId> alsoListed) {
  if (!plan.supposition.extra.empty()) throw Rejected("the plan supposes items that are not held");
  if (plan.whole) {
    requireFitting(wholeSeeds(), example);
  } else {
    placements_.requireFitting(example, certifier_.deadline);
  }
  Evidence shown = certifier_.confirm(
      "beat the game",
      plan.whole ? wholeSeeds().playing(example) : view_.beatingWith(example, plan.supposition),
      route);
  std::optional<Evidence> done;
  if (auto stay = tryReplay(shown.problem, {}))
    done = Evidence{"have beaten the game", shown.problem, Yes{std::move(*stay)}};
  std::vector<Errand> errands = errandsOf(plan, std::move(alsoListed));
  return {definition_, InGoMode{std::move(errands), std::move(plan), example, std::move(shown)},
          constraints_.dispensable, std::move(done)};
}

NotInGoMode GoModeJudge::defeatedByWhole(const Defeat& defeat) {
  const WholeSeeds& seeds = wholeSeeds();
  const Placement& whole = defeat.known;
  requireFitting(seeds, whole);
  if (defeat.meant.size() != seeds.paths().size())
    throw Rejected("it does not say which location each path means");
  Refutations nos(certifier_);
  nos.add("beat the game", seeds.playing(whole), defeat.invariant);
  std::set<std::string> proved;
  for (std::size_t at = 0; at < defeat.meant.size(); ++at) {
    const WholeSeeds::Path& path = seeds.paths()[at];
    if (!path.locations.contains(defeat.meant[at]) ||
        seeds.itemAt(whole, defeat.meant[at]) == kNo<ItemId>)
      throw Rejected("a path cannot mean " + view_.world().nameOf(defeat.meant[at]));
    const std::string subject = fmt::format("{} from the seed's start without {}", path.phrase,
                                            view_.world().nameOf(defeat.meant[at]));
    if (!proved.insert(subject).second) continue;
    nos.add(subject, seeds.finding(at + 1, seeds.findsOf(at + 1, whole, defeat.meant[at])),
            defeat.required(subject));
  }
  Evidence beatable = certifier_.confirm("beat that placement from the seed's start",
                                         seeds.asSeed(whole), defeat.beatable);
  NotInGoMode no{whole, nos.next()};
  no.beatable = std::move(beatable);
  no.meant = defeat.meant;
  while (!nos.empty()) no.required.push_back(nos.next());
  return no;
}

NotInGoMode GoModeJudge::defeatedByKnown(const Defeat& defeat) {
  const Placement& known = defeat.known;
  placements_.requireFitting(known, certifier_.deadline);
  NotInGoMode no{
      known, certifier_.refute("beat the game", view_.beatingWith(known, {}), defeat.invariant)};
  if (placements_.scope() != Scope::All)
    no.beatable = certifier_.confirm("beat that placement with every other item",
                                     placements_.asSeed(known), defeat.beatable);
  if (placements_.scope() == Scope::CollectableSeeds) {
    Problem collecting = placements_.collecting(known);
    if (!collecting.targets.empty())
      no.collectable = certifier_.confirm("collect every free item of that placement",
                                          std::move(collecting), defeat.collectable);
  }
  return no;
}

GoModeAnswer GoModeJudge::no(const Defeat& defeat) {
  const Placement& known = defeat.known;
  NotInGoMode no = wholeSeeds().paths().empty() ? defeatedByKnown(defeat) : defeatedByWhole(defeat);
  const auto prove = [&](const HintConstraints::Presumption& required) {
    no.required.push_back(
        certifier_.refute(required.subject, required.problem, defeat.required(required.subject)));
  };
  for (const auto& required : constraints_.requiredAndSeen) prove(required);
  for (const auto& [item, required] : constraints_.requiredInPool) {
    if (std::ranges::find(known, item) != known.end()) prove(required);
  }
  return {definition_, std::move(no), constraints_.dispensable};
}

void GoModeJudge::addStanding(GoModeAnswer& no, const Source& source) const {
  const World& world = view_.world();
  IdSet<LocationId> unchecked;
  for (const LocationId location : world.locations.ids()) {
    if (!question_.start.progress.facts.contains(world.locations[location].emptied))
      unchecked.insert(location);
  }
  Problem problem = question_.problemFor({Target::touching(world, unchecked)});
  problem.pickups = false;
  no.standing = certifier_.settle("check another location", std::move(problem), source);
}

}  // namespace smtroid
