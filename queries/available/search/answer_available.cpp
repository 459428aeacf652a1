// The search for `available`.
#include "queries/search/answers.h"
#include "queries/search/many_goals.h"
#include "queries/search/memory.h"

namespace smtroid {

Availability answerTo(const Question& question, const AvailableQuestion& asked, Effort& effort) {
  GoalLedger ledger = Availability::ledgerFor(question);
  Routes forgotten;
  Routes& remembered = effort.memory != nullptr ? effort.memory->availableRoutes : forgotten;
  // Routes that are shown, or saved as evidence, must not depend on what was asked before.
  const bool recalls = !remembered.empty() && !asked.withRoutes && !question.certify;
  Support rest = meetEach(ledger, effort, {.earlier = recalls ? &remembered : nullptr});
  remembered.resize(ledger.goals().size());
  for (std::size_t goal = 0; goal < remembered.size(); ++goal) {
    const std::optional<Evidence>& met = ledger.met(goal);
    if (!met) continue;
    if (asked.withRoutes)
      ledger.improve(goal, shortened(met->problem, met->route()->edges(), effort));
    remembered[goal] = met->route()->edges();
  }
  return {question, ledger, asked, [&](std::string subject, Problem problem) {
            return effort.certifier().settleOrSayWhy(std::move(subject), std::move(problem),
                                                     offering(std::move(rest)));
          }};
}

}  // namespace smtroid
