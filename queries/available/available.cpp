#include "queries/available/available.h"

namespace smtroid {

GoalLedger Availability::ledgerFor(const Question& question) {
  const World& world = question.world();
  std::vector<Target> goals(2 * world.locations.size());
  for (const StepId id : world.steps.ids()) {
    const Step& step = world.steps[id];
    for (const LocationId location : locationsTouchedBy(step))
      goals[taking(location)].steps.insert(id);
    if (step.kind == Step::Kind::View && step.location != kNo<LocationId>)
      goals[seeing(step.location)].steps.insert(id);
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
  return ledger;
}

Availability::Availability(const GoalLedger& ledger, const AvailableQuestion& asked,
                           const std::function<Evidence(std::string, Problem)>& settleRest)
    : withRoutes(asked.withRoutes) {
  for (const LocationId location : ledger.start().world->locations.ids()) {
    if (const auto& taken = ledger.met(taking(location))) {
      locations.push_back({location, *taken});
    } else if (const auto& seen = ledger.met(seeing(location))) {
      viewable.push_back({location, *seen});
    }
  }
  if (auto left = ledger.anyLeft()) rest = settleRest("check any other location", std::move(*left));
}

Verdict Availability::verdict() const {
  if (rest && rest->verdict() != Verdict::No) return Verdict::Unknown;
  return locations.empty() ? Verdict::No : Verdict::Yes;
}

Argument Availability::argument() const {
  Argument argument;
  for (const auto* entries : {&locations, &viewable}) {
    for (const Entry& entry : *entries) argument.add(entry.evidence);
  }
  argument.add(rest);
  return argument;
}

Listed Availability::listed(const World& world) const {
  Listed names;
  for (const Entry& entry : locations) names.insert(world.nameOf(entry.location));
  return names;
}

}  // namespace smtroid
