// `reach`, `unlock` and `beat`: one goal, and one decision about it.
#pragma once

#include "queries/core/goal.h"
#include "queries/core/verdict.h"
#include "queries/reach/why_not.h"
#include "solver/proposals.h"

namespace smtroid {

struct GoalQuestion {
  Goal goal;
};

struct GoalAnswer {
  std::string phrase;
  Problem problem;
  Decision decision;
  /// Both are left out where no certificate is asked for, which is how inner loops ask.
  std::optional<WhyNot> whyNot{};
  /// For a yes of `beat`, unless the time ran out.
  std::optional<Spheres> spheres{};

  Verdict verdict() const { return verdictOf(decision); }
  std::string reason() const { return reasonOf(decision); }
  std::vector<Refutation> refutations() const { return refutationsOf(phrase, problem, decision); }
};

GoalAnswer answerTo(const Question& question, const GoalQuestion& asked, Effort& effort);

}  // namespace smtroid
