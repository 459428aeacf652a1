#include "queries/single_goal.h"

#include "region/error.h"

namespace smtroid {
namespace {

std::optional<Spheres> spheresInTime(const Problem& problem, const ReplayedRoute& route,
                                     const Deadline& deadline) {
  try {
    return problem.pickups ? findSpheres(problem, route, deadline) : Spheres();
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

std::vector<LocationId> emptiedAtTheStart(const Problem& problem) {
  std::vector<LocationId> emptied;
  for (const LocationId location : problem.world->locations.ids()) {
    if (problem.progress.facts.contains(problem.world->locations[location].emptied))
      emptied.push_back(location);
  }
  return emptied;
}

}  // namespace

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
  GoalAnswer answer{std::move(goal.phrase), std::move(problem), std::move(decision)};
  if (!effort.certify) return answer;

  const Stopwatch watch(effort.timing.search);
  if (const auto* no = std::get_if<No>(&answer.decision); no != nullptr && no->proof)
    answer.whyNot = explainNo(question, answer.problem, *no->proof, effort.deadline);
  if (const auto* yes = std::get_if<Yes>(&answer.decision);
      yes != nullptr && question.ask == "beat")
    answer.spheres = spheresInTime(answer.problem, yes->route, effort.deadline);
  // Such a seed can skip locations, and its randomizer numbers those as sphere 0.
  if (answer.spheres && question.scenario.shuffle)
    answer.spheres->insert(answer.spheres->begin(), emptiedAtTheStart(answer.problem));
  return answer;
}

}  // namespace smtroid
