// `reach`, `unlock` and `beat`: one goal, and one decision about it.
#pragma once

#include "queries/core/goal.h"
#include "queries/core/verdict.h"
#include "queries/reach/why_not.h"
#include "solver/explain/spheres.h"

namespace smtroid {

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

/// The goal that `to` or `lock` names, or else beating the game.
Goal goalOf(const Question& question);
GoalAnswer answerSingleGoal(const Question& question, Effort& effort);

}  // namespace smtroid
