// The search for `reach`, `unlock` and `beat`, and for what explains their answers.
#include <algorithm>

#include "queries/search/answers.h"
#include "region/support/parallel.h"

namespace smtroid {
namespace {

/// For a proof that Z3 found by itself, which has no layers. Empty if the closure is no invariant.
Invariant closureOf(const Problem& problem, const Effort& effort) {
  try {
    return quickInvariant(problem, effort.search()).value_or(Invariant());
  } catch (const Interrupted&) {
    return {};
  }
}

std::optional<ReplayedRoute> approachTo(const Step& blocked, Problem problem,
                                        const Invariant& reached, const Effort& effort) {
  const World& world = *problem.world;
  const auto place = std::ranges::find_if(world.places, [&](const Place& one) {
    return one.room == blocked.room && one.node == blocked.from;
  });
  if (place == world.places.end() || reached.layers.empty()) return std::nullopt;
  problem.targets.resize(
      std::ranges::max_element(reached.layers, {}, &Layer::targetsMet)->targetsMet);
  problem.targets.push_back(Target::standingAt(
      world, idAt<PlaceId>(static_cast<std::size_t>(place - world.places.begin()))));
  try {
    const std::optional<Route> route = quickRoute(problem, effort.search());
    return route ? tryReplay(problem, trim(problem, *route, effort.search()), effort.deadline)
                 : std::nullopt;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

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

/// The route is trimmed while it is replayed as it was found, and the spheres are worked out.
GoalAnswer playthroughBy(const Route& route, const Question& question, const std::string& phrase,
                         const Problem& problem, Effort& effort) {
  GoalAnswer answer;
  std::optional<ReplayedRoute> shorter;
  Effort beside = effort;
  parallelFor(2, effort.jobs, [&](std::size_t task, unsigned /*worker*/) {
    if (task == 0) {
      shorter = shortenedAndReplayed(problem, route, effort);
      return;
    }
    answer.evidence = beside.certifier().settleOrSayWhy(phrase, problem, offering(route));
    if (const ReplayedRoute* found = answer.evidence.route())
      answer.spheres = spheresInTime(problem, *found, effort.deadline);
  });
  if (shorter) answer.evidence.decision = Yes{std::move(*shorter)};
  // Such a seed can skip locations, and its randomizer numbers those as sphere 0.
  if (answer.spheres && question.scenario.shuffle)
    answer.spheres->insert(answer.spheres->begin(), emptiedAtTheStart(problem));
  return answer;
}

}  // namespace

WhyNot explainNo(const Question& question, const GoalQuestion& asked, const Evidence& no,
                 const Remedies& found, Effort& effort) {
  const Problem& problem = no.problem;
  const bool layered = no.proof()->formulas() == nullptr;
  const Invariant closure = layered ? Invariant() : closureOf(problem, effort);
  const Invariant& reached = layered ? no.proof()->invariant() : closure;
  WhyNot why(question, asked, reached);
  why.cutShort = effort.deadline.passed();
  why.hopeless = found.hopeless;
  try {
    for (const Remedy& remedy : found.remedies) {
      why.missing.push_back(Fix::confirm(question, asked, remedy.additions,
                                         offering(remedy.route.edges()), effort.certifier()));
      why.addWalls(question, why.missing.size() - 1, remedy.walls);
    }
  } catch (const Rejected&) {
    throw;
  } catch (const Interrupted&) {
    why.cutShort = true;
  }
  if (effort.extras.approach && !why.blocked.empty()) {
    const Stopwatch watch(effort.timing.search);
    why.approach =
        approachTo(question.world().steps[why.blocked.front().step], problem, reached, effort);
  }
  return why;
}

GoalAnswer answerTo(const Question& question, const GoalQuestion& asked, Effort& effort) {
  const bool wantsSpheres = effort.certify && question.ask == AskKind::Beat;
  const Problem problem = question.problemFor(asked.goal.targets);
  Support support = search(problem, effort, {.trim = !wantsSpheres});
  if (const auto* route = std::get_if<Route>(&support); route != nullptr && wantsSpheres)
    return playthroughBy(*route, question, asked.goal.phrase, problem, effort);
  // What is missing is looked for while Z3 checks the no.
  const bool explains = effort.certify && std::holds_alternative<AnyInvariant>(support);
  GoalAnswer answer;
  Remedies remedies;
  parallelFor(explains ? 2 : 1, effort.jobs, [&](std::size_t task, unsigned /*worker*/) {
    if (task == 0) {
      answer.evidence = effort.certifier().settleOrSayWhy(asked.goal.phrase, problem,
                                                          offering(std::move(support)));
    } else {
      const Stopwatch watch(effort.timing.search);
      remedies = findRemedies(problem, unfilledBy(question), effort.deadline);
    }
  });
  if (answer.evidence.proof() != nullptr)
    answer.whyNot = explainNo(question, asked, answer.evidence, remedies, effort);
  return answer;
}

}  // namespace smtroid
