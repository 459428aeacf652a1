#include "queries/available/lowest_tiers.h"

namespace smtroid {
namespace {

GoalLedger ledgerAt(const Question& question, const std::string& tier,
                    const IdSet<LocationId>& reached) {
  const World& world = question.world();
  std::vector<Target> goals(world.locations.size());
  for (const StepId id : world.steps.ids()) {
    for (const LocationId location : locationsTouchedBy(world.steps[id]))
      goals[indexOf(location)].steps.insert(id);
  }
  GoalLedger ledger(question.problemFor({}));
  for (const LocationId location : world.locations.ids()) {
    ledger.add("reach " + world.nameOf(location) + " at tier " + tier, goals[indexOf(location)]);
    if (reached.contains(location) ||
        question.start.progress.facts.contains(world.locations[location].emptied))
      ledger.drop(indexOf(location));
  }
  return ledger;
}

}  // namespace

void LowestTiers::climb(const std::vector<std::string>& tiers, const QuestionAt& questionAt,
                        const Settle& settle, const Certifier& certifier) {
  IdSet<LocationId> reached;
  for (const std::string& tier : tiers) {
    certifier.deadline.check();
    const Question question = questionAt(tier);
    GoalLedger ledger = ledgerAt(question, tier, reached);
    const Source rest = settle(tier, ledger);
    Stage stage{tier};
    for (const LocationId location : question.world().locations.ids()) {
      const std::optional<Evidence>& met = ledger.met(indexOf(location));
      if (!met) continue;
      stage.reached.emplace_back(location, *met).second.world = question.scenario.world;
      reached.insert(location);
    }
    if (auto left = ledger.anyLeft()) {
      stage.rest =
          certifier.settle("check any other location at tier " + tier, std::move(*left), rest);
      if (stage.rest->verdict() != Verdict::No) throw Rejected("tier " + tier + " reaches more");
      stage.rest->world = question.scenario.world;
    }
    stages.push_back(std::move(stage));
    if (!stages.back().rest) return;
  }
}

void LowestTiers::addTo(Argument& argument) const {
  for (const Stage& stage : stages) {
    for (const auto& [location, evidence] : stage.reached) argument.add(evidence);
    argument.add(stage.rest);
  }
}

}  // namespace smtroid
