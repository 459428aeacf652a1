#include "queries/prove/survey.h"

#include <fmt/core.h>

#include "queries/core/many_goals.h"

namespace smtroid {

Survey survey(const Problem& start, const std::vector<Subject>& subjects, Effort& effort) {
  ManyGoals many{start};
  for (const Subject& subject : subjects) many.add(subject.goal.targets.front());
  MetGoals met = meetEach(many, effort);
  if (met.rest && verdictOf(met.rest->decision) == Verdict::Unknown)
    throw Interrupted(reasonOf(met.rest->decision));

  Survey found;
  std::vector<std::string> left;
  for (std::size_t at = 0; at < subjects.size(); ++at) {
    const std::string phrase =
        subjects[at].goal.phrase + (start.targets.empty() ? "" : " and get back");
    if (!met.routes[at]) {
      left.push_back(phrase);
      if (subjects[at].possible) found.impossible.push_back(phrase);
      continue;
    }
    ++found.routes;
    if (subjects[at].possible) continue;
    Problem problem = many.problemFor(many.goals[at]);
    Yes yes{shortened(problem, std::move(*met.routes[at]), effort)};
    found.possible.push_back(phrase);
    found.evidence.push_back({phrase, std::move(problem), std::move(yes)});
  }
  if (!met.rest) return found;
  met.rest->subject = left.front();
  if (left.size() > 1)
    met.rest->subject += fmt::format(", or any of {} more such goals", left.size() - 1);
  found.evidence.push_back(std::move(*met.rest));
  return found;
}

}  // namespace smtroid
