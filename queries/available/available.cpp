#include "queries/available/available.h"

#include "region/model/shuffle.h"

namespace smtroid {
namespace {

std::vector<Target> locationGoals(const World& world) {
  std::vector<Target> goals(2 * world.locations.size());
  for (const StepId id : world.steps.ids()) {
    const Step& step = world.steps[id];
    for (const LocationId location : locationsTouchedBy(step))
      goals[Availability::taking(location)].steps.insert(id);
    if (step.kind == Step::Kind::View && step.location != kNo<LocationId>)
      goals[Availability::seeing(step.location)].steps.insert(id);
  }
  return goals;
}

}  // namespace

std::span<const PlaceId> Availability::unexploredIn(const Question& question) {
  if (!question.scenario.shuffle) return {};
  return question.scenario.shuffle->unexplored;
}

GoalLedger Availability::ledgerFor(const Question& question) {
  const World& world = question.world();
  const std::vector<Target>& goals = world.derived().get([&] { return locationGoals(world); });
  std::map<PlaceId, Target> exits;
  for (const PlaceId exit : unexploredIn(question)) exits[exit] = {};
  for (const StepId id : world.steps.ids()) {
    if (!exits.empty() && exits.contains(world.steps[id].spot))
      exits[world.steps[id].spot].steps.insert(id);
  }
  GoalLedger ledger(question.problemFor({}));
  for (const LocationId location : world.locations.ids()) {
    ledger.add("reach " + world.nameOf(location), goals[taking(location)]);
    ledger.add("see " + world.nameOf(location), goals[seeing(location)]);
    ledger.wantUntil(seeing(location), taking(location));
    const bool emptied = question.start.progress.facts.contains(world.locations[location].emptied);
    if (emptied) ledger.drop(taking(location));
    if (emptied || goals[seeing(location)].steps.empty()) ledger.drop(seeing(location));
  }
  for (const PlaceId exit : unexploredIn(question))
    ledger.add("reach " + world.nameOf(exit), exits[exit]);
  return ledger;
}

Availability::Availability(const Question& question, const GoalLedger& ledger,
                           const AvailableQuestion& asked,
                           const std::function<Evidence(std::string, Problem)>& settleRest)
    : withRoutes(asked.withRoutes) {
  for (const LocationId location : ledger.start().world->locations.ids()) {
    if (const auto& taken = ledger.met(taking(location))) {
      locations.push_back({location, *taken});
    } else if (const auto& seen = ledger.met(seeing(location))) {
      viewable.push_back({location, *seen});
    }
  }
  std::size_t goal = 2 * question.world().locations.size();
  for (const PlaceId exit : unexploredIn(question)) {
    if (const auto& met = ledger.met(goal++)) exits.push_back({exit, *met});
  }
  if (auto left = ledger.anyLeft()) rest = settleRest("check any other location", std::move(*left));
}

Verdict Availability::verdict() const {
  if ((rest && rest->verdict() != Verdict::No) || (tiers && !tiers->doubt.empty()))
    return Verdict::Unknown;
  return locations.empty() ? Verdict::No : Verdict::Yes;
}

std::string Availability::reason() const {
  if (rest && rest->verdict() == Verdict::Unknown) return rest->reason();
  return tiers ? tiers->doubt : "";
}

Argument Availability::argument() const {
  Argument argument;
  for (const auto* entries : {&locations, &viewable}) {
    for (const Entry& entry : *entries) argument.add(entry.evidence);
  }
  for (const Exit& exit : exits) argument.add(exit.evidence);
  argument.add(rest);
  if (tiers) tiers->addTo(argument);
  return argument;
}

Listed Availability::listed(const World& world) const {
  Listed names;
  for (const Entry& entry : locations) names.insert(world.nameOf(entry.location));
  return names;
}

}  // namespace smtroid
