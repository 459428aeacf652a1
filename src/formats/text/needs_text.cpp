// The text of `needs`.
#include <algorithm>

#include "queries/needs/needs.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"
#include "src/formats/text/vary_text.h"

namespace smtroid {
namespace {

/// What the set has more of than is necessary.
Inventory beyond(const Inventory& necessary, Inventory set) {
  std::erase_if(set, [&](const Holding& holding) {
    const auto shared = std::ranges::find(necessary, holding.name, &Holding::name);
    return shared != necessary.end() && shared->count == holding.count;
  });
  return set;
}

void writeSets(TextBlock& block, const NeedsAnswer& answer, Spoilers spoilers) {
  if (!answer.necessary.empty()) {
    block.heading("Necessary");
    writeInventory(block, "  ", answer.necessary, spoilers);
  }
  if (answer.complete && answer.sets.size() == 1 && !answer.necessary.empty()) {
    block.line("  That is also enough.");
    return;
  }
  block.heading("Minimal sets{}", answer.necessary.empty() ? "" : ", besides what is necessary");
  std::size_t number = 0;
  for (const Inventory& set : answer.sets)
    writeInventory(block, fmt::format("{:>4}. ", ++number), beyond(answer.necessary, set),
                   spoilers);
  block.line("  {}", answer.complete ? "There is no other." : "This list is not complete.");
}

}  // namespace

std::string statementOf(const Question& /*unused*/, const NeedsAnswer& answer, Spoilers spoilers) {
  const std::string& deed = answer.phrase;
  if (answer.verdict() == Verdict::No) {
    return fmt::format("no {} lets you {}.", answer.tiers ? "tier" : "choice of what is varied",
                       deed);
  }
  if (answer.sets.empty() || (answer.stopped && spoilers == Spoilers::None))
    return fmt::format("it is not settled what it takes to {}.", deed);
  if (spoilers == Spoilers::None) return fmt::format("there is a way to {}.", deed);
  if (answer.tiers)
    return fmt::format("the lowest tier to {} is {}.", deed, answer.sets.front().front().name);
  return fmt::format("{}{} to {}.", answer.complete ? "" : "at least ",
                     counted(answer.sets.size(), "minimal set"), deed);
}

void writeEvidence(TextBlock& block, const Question& question, const NeedsAnswer& answer,
                   Spoilers spoilers) {
  writeVaried(block, answer.varied);
  if (!answer.tiers && !answer.sets.empty()) writeSets(block, answer, spoilers);
  writeProofs(block, answer.proofs);
  if (!answer.tiers || !answer.route) return;
  const ReplayedRoute& route = std::get<Yes>(answer.route->decision).route;
  block.heading("Route: {}, replayed", counted(route.steps().size(), "step"));
  writeRoute(block, question, answer.route->problem, route, spoilers);
}

}  // namespace smtroid
