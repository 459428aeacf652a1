// The search for `available`.
#include <future>

#include "queries/search/answers.h"
#include "queries/search/many_goals.h"
#include "queries/search/memory.h"

namespace smtroid {
namespace {

/// Lowers the world of the next tier while an earlier one is searched.
class TierQuestions {
 public:
  TierQuestions(const AvailableQuestion& asked, unsigned jobs)
      : asked_(asked),
        launch_(jobs > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred) {
    if (asked.atTier) beginNext();
  }

  Question next() {
    Question question = coming_.get();
    beginNext();
    return question;
  }

 private:
  void beginNext() {
    if (begun_ < asked_.tiers.size())
      coming_ = std::async(launch_, asked_.atTier, asked_.tiers[begun_++]);
  }

  const AvailableQuestion& asked_;
  std::launch launch_;
  std::size_t begun_ = 0;
  std::future<Question> coming_;
};

LowestTiers findTiers(const AvailableQuestion& asked, TierQuestions& questions, Effort& effort) {
  const std::vector<std::string>& names = asked.tiers;
  const auto questionAt = [&](const std::string& /*unused*/) {
    const Stopwatch watch(effort.timing.load);
    return questions.next();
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
  TierQuestions atTiers(asked, effort.jobs);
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
      ledger.improve(goal, shortened(met->problem, met->route()->edges(), effort), effort.deadline);
    remembered[goal] = met->route()->edges();
  }
  Availability answer{question, ledger, asked, [&](std::string subject, Problem problem) {
                        return effort.certifier().settleOrSayWhy(
                            std::move(subject), std::move(problem), offering(std::move(rest)));
                      }};
  if (asked.atTier) answer.tiers = findTiers(asked, atTiers, effort);
  return answer;
}

}  // namespace smtroid
