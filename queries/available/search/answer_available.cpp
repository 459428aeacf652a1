// The search for `available`.
#include <future>

#include "queries/search/answers.h"
#include "queries/search/many_goals.h"
#include "queries/search/memory.h"

namespace smtroid {
namespace {

LowestTiers findTiers(const AvailableQuestion& asked, Effort& effort) {
  const std::vector<std::string>& names = asked.tiers;
  // The next tier's world is lowered while this one's is searched.
  const auto launch = effort.jobs > 1 ? std::launch::async : std::launch::deferred;
  std::future<Question> next = std::async(launch, asked.atTier, names.front());
  const auto questionAt = [&](const std::string& tier) {
    const Stopwatch watch(effort.timing.load);
    Question own = next.get();
    const auto above = std::ranges::find(names, tier) + 1;
    if (above != names.end()) next = std::async(launch, asked.atTier, *above);
    return own;
  };
  const auto settle = [&](const std::string& /*unused*/, GoalLedger& ledger) {
    return offering(meetEach(ledger, effort));
  };
  LowestTiers tiers;
  try {
    tiers.climb(names, questionAt, settle, effort.certifier());
  } catch (const Interrupted& stop) {
    tiers.doubt = "at tier " + names[tiers.stages.size()] + ", " + stop.what();
  }
  return tiers;
}

}  // namespace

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
  Availability answer{question, ledger, asked, [&](std::string subject, Problem problem) {
                        return effort.certifier().settleOrSayWhy(
                            std::move(subject), std::move(problem), offering(std::move(rest)));
                      }};
  if (asked.atTier) answer.tiers = findTiers(asked, effort);
  return answer;
}

}  // namespace smtroid
