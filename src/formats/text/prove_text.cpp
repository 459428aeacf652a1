// The text of `prove`.
#include "queries/prove/prove.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"
#include "src/formats/text/vary_text.h"

namespace smtroid {
namespace {

void writeCounterexample(TextBlock& block, const Question& question, const ProveAnswer& answer,
                         Spoilers spoilers) {
  const Counterexample& found = *answer.counterexample;
  block.heading("Counterexample{}", found.minimal ? "" : ", perhaps not the smallest");
  if (!answer.varied.empty()) writeInventory(block, "  with ", found.inventories.front(), spoilers);
  for (const std::string& goal : answer.impossible) block.line("  you cannot {}", goal);
  for (const std::string& goal : answer.possible) block.line("  you can {}", goal);
  const bool listed = !answer.impossible.empty() || !answer.possible.empty();
  for (const Evidence& evidence : found.evidence) {
    if (found.inventories.size() > 1 && &evidence == &found.evidence.back())
      writeInventory(block, "  but with ", found.inventories.back(), spoilers);
    if (!listed)
      block.line("  you {} {}", isYes(evidence.decision) ? "can" : "cannot", evidence.subject);
  }
  for (const Evidence& evidence : found.evidence) {
    if (const auto* yes = std::get_if<Yes>(&evidence.decision)) {
      block.heading("Route to {}: {}, replayed", evidence.subject,
                    counted(yes->route.steps().size(), "step"));
      writeRoute(block, question, evidence.problem, yes->route, spoilers);
    }
  }
  writeProofs(block, found.evidence);
}

}  // namespace

std::string statementOf(const Question& /*unused*/, const ProveAnswer& answer,
                        Spoilers /*unused*/) {
  if (answer.verdict() == Verdict::Unknown)
    return fmt::format("it is not settled whether {}.", answer.statement);
  return fmt::format("it {} that {}.", answer.counterexample ? "does not hold" : "holds",
                     answer.statement);
}

void writeEvidence(TextBlock& block, const Question& question, const ProveAnswer& answer,
                   Spoilers spoilers) {
  writeVaried(block, answer.varied);
  for (const std::string& note : answer.notes) block.line("  note      {}", note);
  if (answer.counterexample) writeCounterexample(block, question, answer, spoilers);
  if (answer.verdict() != Verdict::Yes) return;
  writeProofs(block, answer.proofs);
  if (answer.varied.empty()) {
    if (answer.routes > 0)
      block.heading("It rests on {}, replayed.", counted(answer.routes, "route"));
    return;
  }
  block.heading(
      "Z3 has checked {}, each for a range of inventories, and that no case is left over.",
      counted(answer.routes, "route"));
}

}  // namespace smtroid
