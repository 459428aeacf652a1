// `reach`, `unlock` and `beat`: one goal, and one decision about it.
#pragma once

#include "queries/goal.h"
#include "queries/verdict.h"

namespace smtroid {

struct GoalAnswer {
  std::string phrase;
  Problem problem;
  Decision decision;

  Verdict verdict() const { return verdictOf(decision); }
  std::string reason() const { return reasonOf(decision); }
  std::vector<Refutation> refutations() const { return refutationsOf(phrase, problem, decision); }
};

/// The goal that `to` or `lock` names, or else beating the game.
Goal goalOf(const Question& question);
GoalAnswer answerSingleGoal(const Question& question, Effort& effort);

}  // namespace smtroid
