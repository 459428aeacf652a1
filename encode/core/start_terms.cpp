#include "encode/core/start_terms.h"

#include <fmt/core.h>

namespace smtroid {
namespace {

/// The problem's capacity, written so that it follows a change in the number of tanks or packs.
TermId capacityFromItems(const Problem& problem, const StartTerms& start, ResourceId resource,
                         Terms& terms) {
  TermId sum = terms.number(problem.progress.capacity[resource]);
  for (const ItemId id : problem.world->items.ids()) {
    const Item& item = problem.world->items[id];
    const bool varies =
        problem.progressAtMost && problem.progressAtMost->items[id] != problem.progress.items[id];
    if (item.resource != resource || varies) continue;
    sum = terms.plus(terms.plus(sum, terms.times(start.items[id], item.amount)),
                     -std::int64_t{item.amount} * problem.progress.items[id]);
  }
  return sum;
}

}  // namespace

StartTerms StartTerms::variables(const World& world, Terms& terms) {
  IdSet<TermId> seen;
  const auto variable = [&](const std::string& name) {
    TermId id = terms.intVariable("start " + name);
    for (int number = 2; !seen.insert(id); ++number)
      id = terms.intVariable(fmt::format("start {} #{}", name, number));
    return id;
  };
  StartTerms start;
  for (const Item& item : world.items) start.items.add(variable("has " + item.name));
  for (const Fact& fact : world.facts) {
    const char* verb = fact.kind == Fact::Kind::Location ? "has emptied " : "has opened ";
    start.facts.add(variable((fact.kind == Fact::Kind::Flag ? "has " : verb) + fact.name));
  }
  for (const ResourceId id : world.resources.ids()) {
    start.capacity[id] = variable(world.resources[id].name + " capacity");
    start.levels[id] = variable(world.resources[id].name);
  }
  return start;
}

std::vector<Given> StartTerms::givenBy(const Problem& problem, Terms& terms) const {
  const World& world = *problem.world;
  const Progress& least = problem.progress;
  const Progress& most = problem.progressAtMost ? *problem.progressAtMost : least;
  std::vector<Given> given;
  const auto state = [&](TermId variable, int low, int high) {
    given.push_back(low == high ? Given{variable, terms.number(low)}
                                : Given{variable, kNo<TermId>, terms.between(variable, low, high)});
  };
  for (const ItemId item : world.items.ids())
    state(items[item], least.items[item], most.items[item]);
  for (const FactId fact : world.facts.ids())
    given.push_back({facts[fact], terms.number(least.facts.contains(fact) ? 1 : 0)});
  for (const ResourceId id : world.resources.ids()) {
    const bool varies = least.capacity[id] != most.capacity[id];
    if (varies) {
      state(capacity[id], least.capacity[id], most.capacity[id]);
    } else {
      given.push_back({capacity[id], capacityFromItems(problem, *this, id, terms)});
    }
    const bool full = world.resources[id].kind == Resource::Kind::Pool && !varies &&
                      problem.levels[id] == least.capacity[id];
    const TermId level = full ? capacity[id] : terms.number(problem.levels[id]);
    if (!problem.progressAtMost) {
      given.push_back({levels[id], level});
      continue;
    }
    const int lowest = std::min<int>(world.resources[id].minimum, problem.levels[id]);
    given.push_back({levels[id], kNo<TermId>,
                     terms.all({terms.atLeast(levels[id], lowest), terms.atMost(levels[id], level),
                                terms.atMost(levels[id], capacity[id])})});
  }
  return given;
}

}  // namespace smtroid
