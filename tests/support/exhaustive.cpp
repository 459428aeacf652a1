#include "tests/support/exhaustive.h"

#include <fmt/core.h>

#include <set>

#include "queries/checker.h"
#include "queries/core/goal_reader.h"
#include "queries/typed_query.h"
#include "region/check/interpreter.h"
#include "tests/support/asking.h"

namespace smtroid::testing {
namespace {

struct State {
  VertexId vertex;
  std::size_t targetsMet;
  Levels levels;
  std::vector<FactId> facts;
  auto operator<=>(const State&) const = default;
};

class Exploration {
 public:
  explicit Exploration(const Problem& problem) : problem_(problem), world_(*problem.world) {}

  bool meetsEveryTarget() {
    visit({problem_.from, 0, problem_.levels, problem_.progress.facts.members()});
    while (!open_.empty()) {
      const State& state = *open_.back();
      open_.pop_back();
      if (state.targetsMet == problem_.targets.size()) return true;
      expand(state);
    }
    return false;
  }

 private:
  void visit(State state) {
    const auto [entry, isNew] = seen_.insert(std::move(state));
    if (isNew) open_.push_back(&*entry);
  }

  void expand(const State& state) {
    Progress progress = problem_.progress;
    for (const FactId fact : state.facts) progress.gain(world_, problem_.placement, fact);
    const Target& target = problem_.targets[state.targetsMet];
    if (target.vertices.contains(state.vertex) && target.withinBounds(state.levels) &&
        !interpret(world_, target.test, progress, state.levels).empty()) {
      visit({state.vertex, state.targetsMet + 1, state.levels, state.facts});
    }
    for (const EdgeId id : world_.edgesFrom(state.vertex)) {
      const Edge& edge = world_.edges()[id];
      if (!problem_.allows(edge.step)) continue;
      const std::size_t met = state.targetsMet + (target.steps.contains(edge.step) ? 1 : 0);
      for (const Outcome& outcome : interpret(world_, edge.requirement, progress, state.levels)) {
        arrive({edge.to, met, outcome.levels, {}}, world_.steps[edge.step], progress);
      }
    }
  }

  void arrive(State state, const Step& step, Progress progress) {
    problem_.forEachFact(step, [&](FactId fact) {
      const LocationId location = world_.facts[fact].location;
      const bool holdsAnItem = location != kNo<LocationId> && !progress.facts.contains(fact) &&
                               problem_.placement[location] != kNo<ItemId>;
      progress.gain(world_, problem_.placement, fact);
      if (holdsAnItem) {
        state.levels =
            levelsAfterPickup(world_.items[problem_.placement[location]], progress, state.levels);
      }
    });
    state.facts = progress.facts.members();
    visit(std::move(state));
  }

  const Problem& problem_;
  const World& world_;
  std::set<State> seen_;
  std::vector<const State*> open_;
};

bool canMeet(const Question& question, std::vector<Target> targets) {
  const Problem problem = question.problemFor(std::move(targets));
  return Exploration(problem).meetsEveryTarget();
}

}  // namespace

Json answerExhaustively(Checker& checker, const Json& query) {
  const TypedQuery typed = TypedQuery::read({query}, checker.game());
  const Question& question = typed.question;
  if (const auto* single = std::get_if<GoalQuestion>(&typed.asked)) {
    return {{"verdict", canMeet(question, single->goal.targets) ? "yes" : "no"}};
  }
  const World& world = question.world();
  Json locations = Json::array();
  for (const LocationId location : world.locations.ids()) {
    if (question.start.progress.facts.contains(world.locations[location].emptied)) continue;
    const std::string name = world.nameOf(location);
    if (canMeet(question, readDestination(question, name).targets)) locations.push_back(name);
  }
  return {{"verdict", locations.empty() ? "no" : "yes"}, {"locations", locations}};
}

std::string disagreement(Checker& checker, const Json& query) {
  const Json result = ask(checker, query);
  const Json expected = answerExhaustively(checker, query);
  for (const auto& entry : expected.items()) {
    if (result[entry.key()] == entry.value()) continue;
    return fmt::format("{} should be {}, not {} {}", entry.key(), entry.value().dump(),
                       result[entry.key()].dump(), result.value("reason", ""));
  }
  return "";
}

}  // namespace smtroid::testing
