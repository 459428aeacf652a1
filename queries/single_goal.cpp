#include "queries/single_goal.h"

#include "region/error.h"

namespace smtroid {

Goal goalOf(const Question& question) {
  std::optional<Goal> goal;
  readKey(question.keys, "to", [&](const Json& to) { goal = Goal::reaching(question, to); });
  readKey(question.keys, "lock", [&](const Json& lock) {
    if (goal) throw InputError(R"(give either "to" or "lock")");
    goal = Goal::unlocking(question, lock);
  });
  return goal ? std::move(*goal) : Goal::beating(question);
}

GoalAnswer answerSingleGoal(const Question& question, Effort& effort) {
  Goal goal = goalOf(question);
  Problem problem = question.problemFor(std::move(goal.targets));
  Decision decision = decide(problem, effort);
  return {std::move(goal.phrase), std::move(problem), std::move(decision)};
}

}  // namespace smtroid
