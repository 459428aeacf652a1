#include "queries/go_mode/judge.h"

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
  if (view.impliedHints().empty())
    return definition == GoModeDefinition::Known ? Scope::Seeds : Scope::All;
  return question.scenario.shuffle->allCollectable && view.world().isMonotone()
             ? Scope::CollectableSeeds
             : Scope::Seeds;
}

}  // namespace

GoModeJudge::GoModeJudge(const Question& question, const GoModeQuestion& asked,
                         const RouteFinder& findRoute, Certifier certifier)
    : definition_(asked.definition),
      certifier_(certifier),
      view_(question, asked),
      hints_(hintsFor(asked, view_)),
      constraints_(constraintsFrom(hints_, question, view_, findRoute, certifier_.deadline)),
      placements_(view_, constraints_.constraints, scopeFor(question, hints_, definition_, view_)) {
}

Plan GoModeJudge::check(const Covering& covering) {
  const Supposition& supposition = covering.supposition;
  Terms& terms = placements_.terms();
  Plan plan{supposition};
  Conjecture none = placements_.noneLeft(
      supposition.extra.empty() ? "every seed that fits is beaten"
                                : "with what is missing, every seed that fits is beaten");
  for (const Tour& tour : covering.tours) {
    Problem problem = view_.beatingWith(tour.example, supposition);
    const Route route = leavingItems(problem, tour.steps);
    plan.tours.push_back(
        {tour,
         certifier_.confirm("beat the game on one placement", std::move(problem), offering(route)),
         placements_.stopsOf(tour.steps)});
    const Stopwatch watch(certifier_.timing.solver);
    none.parts.emplace_back("a route fails",
                            terms.negation(placements_.beatenBy(tour, supposition)));
  }
  if (!covering.legs.empty()) {
    if (!view_.world().isMonotone()) throw Rejected("legs do not add up in this world");
    none.parts.emplace_back("the legs do not beat it",
                            placements_.unbeatenBy(covering.legs, supposition));
  }
  for (const Leg& leg : covering.legs) {
    plan.legs.push_back(
        {leg,
         certifier_.confirm(leg.stops.empty() ? "beat the game with some known items"
                                              : "look at some locations and get back",
                            placements_.walking(leg), offering(leg.route)),
         leg.stops});
  }
  for (const auto& [exclusion, invariant] : covering.exclusions) {
    const Evidence& evidence =
        plan.exclusions
            .emplace_back(Plan::Backed<Exclusion>{
                exclusion, placements_.prove(exclusion, invariant, certifier_)})
            .evidence;
    none.parts.emplace_back("it is not that one cannot " + evidence.subject,
                            terms.negation(placements_.excludedBy(exclusion)));
  }
  const bool onePlacement = constraints().empty() && !plan.tours.empty() &&
                            placements_.lying().is(plan.tours.front().part.example) == kTrue;
  if (!onePlacement) plan.coverage = certifier_.prove(std::move(none));
  return plan;
}

GoModeAnswer GoModeJudge::yes(Plan plan, const Placement& example, const Source& route,
                              IdSet<LocationId> alsoListed) {
  if (!plan.supposition.extra.empty()) throw Rejected("the plan supposes items that are not held");
  placements_.requireFitting(example, certifier_.deadline);
  Evidence shown =
      certifier_.confirm("beat the game", view_.beatingWith(example, plan.supposition), route);
  IdSet<LocationId> stops = std::move(alsoListed);
  const auto addStops = [&](const auto& routes) {
    for (const auto& one : routes) {
      for (const LocationId location : one.stops) stops.insert(location);
    }
  };
  addStops(plan.tours);
  addStops(plan.legs);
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
  return {definition_, InGoMode{std::move(errands), std::move(plan), example, std::move(shown)},
          constraints_.dispensable};
}

GoModeAnswer GoModeJudge::no(const Defeat& defeat) {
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

}  // namespace smtroid
