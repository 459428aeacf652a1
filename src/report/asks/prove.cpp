// The wording of `prove`.
#include <fmt/core.h>

#include "src/report/asks/inventories.h"
#include "src/report/checked.h"

namespace smtroid::report {
namespace {

void addCounterexample(Draft& draft, const ProveAnswer& answer) {
  const Counterexample& found = *answer.counterexample;
  draft.open({found.minimal ? "Counterexample" : "Counterexample, perhaps not the smallest"});
  if (!answer.varied.empty())
    draft.add({"with " + describeInventory(draft, found.inventories.front())});
  for (const std::string& goal : found.impossible) draft.add({"you cannot " + goal});
  for (const std::string& goal : found.possible) draft.add({"you can " + goal});
  const bool listed = !found.impossible.empty() || !found.possible.empty();
  std::size_t route = draft.entry.sections.size();
  for (const Evidence& evidence : found.evidence) {
    if (found.inventories.size() > 1 && &evidence == &found.evidence.back())
      draft.add({"but with " + describeInventory(draft, found.inventories.back())});
    if (listed) continue;
    draft.add(evidence.route() != nullptr
                  ? Row{.text = "you can " + evidence.subject, .route = route++}
                  : Row{"you cannot " + evidence.subject});
  }
  for (const Evidence& evidence : found.evidence) {
    if (evidence.route() != nullptr)
      draft.addRoute("Route to " + evidence.subject, evidence.problem, *evidence.route());
  }
  if (const auto proofs = checked::proofs(answer.argument())) draft.open(*proofs);
}

}  // namespace

std::string statementOf(const Draft& /*unused*/, const ProveAnswer& answer) {
  if (answer.verdict() == Verdict::Unknown)
    return fmt::format("it is not settled whether {}.", answer.statement);
  if (!answer.vacuousFor.empty()) {
    return fmt::format("it holds that {}, but only vacuously: in no case can you {}.",
                       answer.statement, joined(answer.vacuousFor, ", or "));
  }
  return fmt::format("it {} that {}.", answer.counterexample ? "does not hold" : "holds",
                     answer.statement);
}

void addEvidence(Draft& draft, const ProveAnswer& answer) {
  addVaried(draft, answer.varied);
  for (const std::string& note : answer.notes) draft.entry.assumed.emplace_back("note", note);
  if (answer.counterexample) addCounterexample(draft, answer);
  if (answer.stopped && answer.harmless)
    draft.open(checked::harmless(*answer.harmless, answer.varied));
  if (answer.verdict() != Verdict::Yes) return;
  if (const auto proofs = checked::proofs(answer.argument())) draft.open(*proofs);
  if (const auto cases = checked::cases(answer)) draft.open(*cases);
}

}  // namespace smtroid::report
