// The wording of `reach`, `unlock` and `beat`.
#include <fmt/core.h>

#include "src/report/asks/why_not.h"
#include "src/report/checked.h"

namespace smtroid::report {
namespace {

void addSpheres(Draft& draft, const Problem& problem, const Spheres& spheres, Shown shown) {
  if (spheres.empty()) return;
  draft.open({.title = "Spheres: what can be checked with the items of the spheres before",
              .shown = shown,
              .aside = true});
  // A randomizer's own log counts spheres from 0.
  std::size_t number = draft.question.scenario.shuffle ? 0 : 1;
  for (const auto& sphere : spheres) {
    for (const LocationId location : sphere) {
      if (draft.tellsAll() && problem.placement[location] == kNo<ItemId>) continue;
      draft.add(location, {.number = number,
                           .label = draft.tellsAll() ? itemAt(problem, location) : "",
                           .facets = {{"sphere", std::to_string(number)}}});
    }
    ++number;
  }
}

}  // namespace

std::string statementOf(const Draft& draft, const GoalAnswer& answer) {
  const std::string deed =
      answer.evidence.subject + (draft.question.returns ? " and get back" : "");
  if (answer.verdict() == Verdict::Unknown)
    return fmt::format("it is not settled whether you can {}.", deed);
  return fmt::format("you {} {}.", answer.verdict() == Verdict::Yes ? "can" : "cannot", deed);
}

void addEvidence(Draft& draft, const GoalAnswer& answer) {
  const Evidence& evidence = answer.evidence;
  if (answer.whyNot) addWhyNot(draft, evidence.problem, *answer.whyNot);
  if (evidence.verdict() == Verdict::No) {
    draft.open(checked::proof(evidence));
    draft.shadeReached(evidence);
  } else if (const ReplayedRoute* route = evidence.route()) {
    if (draft.question.ask != AskKind::Beat) {
      draft.addRoute("Route", evidence.problem, *route);
      return;
    }
    draft.addPlaythrough(evidence.problem, *route, [&](Shown shown) {
      if (answer.spheres) addSpheres(draft, evidence.problem, *answer.spheres, shown);
    });
  }
}

}  // namespace smtroid::report
