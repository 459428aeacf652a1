#include "queries/reach/single_goal.h"

namespace smtroid {

Fix Fix::confirm(const Question& question, const GoalQuestion& asked, Additions additions,
                 const Source& route, const Certifier& certifier) {
  Problem helped = question.problemFor(asked.goal.targets);
  grant(question.world(), additions, helped.progress, helped.levels, unfilledBy(question));
  return {std::move(additions),
          certifier.confirm(asked.goal.phrase + " with what is missing", std::move(helped), route)};
}

IdSet<ResourceId> unfilledBy(const Question& question) {
  IdSet<ResourceId> unfilled;
  for (const auto& [resource, level] : question.givenLevels) unfilled.insert(resource);
  return unfilled;
}

WhyNot::WhyNot(const Question& question, const GoalQuestion& asked, const Invariant& reached)
    : permanentLock(asked.goal.fact != kNo<FactId> &&
                    question.world().facts[asked.goal.fact].permanent) {
  if (question.ask != AskKind::Beat || !question.start.pickups || reached.layers.empty()) return;
  const IdSet<FactId> possible = reached.possibleFacts();
  for (const LocationId location : question.world().locations.ids()) {
    if (!possible.contains(question.world().locations[location].emptied))
      behind.push_back(location);
  }
}

Argument GoalAnswer::argument() const {
  Argument argument{{&evidence}};
  if (!whyNot) return argument;
  for (const Fix& fix : whyNot->missing) argument.add(fix.evidence);
  return argument;
}

}  // namespace smtroid
