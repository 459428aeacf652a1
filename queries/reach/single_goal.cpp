#include "queries/reach/single_goal.h"

#include "region/support/parallel.h"
#include "solver/proposals.h"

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

/// The spheres take as long as trimming the route does, so the two are done side by side.
void finishPlaythrough(GoalAnswer& answer, Effort& effort) {
  const ReplayedRoute& found = std::get<Yes>(answer.decision).route;
  Route route = found.edges();
  {
    const Stopwatch watch(effort.timing.search);
    parallelFor(2, effort.jobs, [&](std::size_t task, unsigned /*worker*/) {
      if (task == 1) {
        answer.spheres = spheresInTime(answer.problem, found, effort.deadline);
      } else if (effort.engine == Engine::Auto) {
        route = trim(answer.problem, std::move(route), effort.search());
      }
    });
  }
  answer.decision = certify(answer.problem, std::move(route), effort);
}

}  // namespace

GoalAnswer answerTo(const Question& question, const GoalQuestion& asked, Effort& effort) {
  Problem problem = question.problemFor(asked.goal.targets);
  const bool wantsSpheres = effort.certify && question.ask == AskKind::Beat;
  Decision decision = decide(problem, effort, {.trim = !wantsSpheres});
  GoalAnswer answer{asked.goal.phrase, std::move(problem), std::move(decision)};
  if (const auto* no = std::get_if<No>(&answer.decision); no != nullptr && no->proof) {
    const Stopwatch watch(effort.timing.search);
    answer.whyNot = explainNo(question, answer.problem, *no->proof, effort);
    answer.whyNot->permanentLock =
        asked.goal.fact != kNo<FactId> && question.world().facts[asked.goal.fact].permanent;
  }
  if (wantsSpheres && answer.verdict() == Verdict::Yes) finishPlaythrough(answer, effort);
  // Such a seed can skip locations, and its randomizer numbers those as sphere 0.
  if (answer.spheres && question.scenario.shuffle)
    answer.spheres->insert(answer.spheres->begin(), emptiedAtTheStart(answer.problem));
  return answer;
}

}  // namespace smtroid
