#include "queries/caveat_scope.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <tuple>

#include "encode/horn/formula_invariant.h"
#include "region/support/overloaded.h"

namespace smtroid {
namespace {

/// Whether a player within a layer could meet a requirement, were every amount in it just right.
class AnyAmounts {
 public:
  AnyAmounts(const Problem& problem, const Layer& layer)
      : world_(*problem.world),
        least_(problem.leastWith(layer.must)),
        most_(problem.mostWith(layer.may)) {}

  const Progress& most() const { return most_; }

  bool allow(RequirementId id) const {
    const auto each = [&](RequirementId part) { return allow(part); };
    const Overloaded passes{
        [&](const AllOf& all) { return std::ranges::all_of(all.parts, each); },
        [&](const AnyOf& any) { return std::ranges::any_of(any.options, each); },
        [&](const HasItem& test) {
          return test.sense == Sense::Holds ? most_.items[test.item] >= test.count
                                            : least_.items[test.item] < test.count;
        },
        [&](const HasFact& test) {
          return test.sense == Sense::Holds ? most_.facts.contains(test.fact)
                                            : !least_.facts.contains(test.fact);
        },
        [&](const Spend& spend) { return most_.capacity[spend.resource] > 0; },
        [](const auto&) { return true; }};
    return std::visit(passes, world_.requirements[id]);
  }

 private:
  const World& world_;
  Progress least_;
  Progress most_;
};

/// Whether the invariant holds the state of a player who has taken the edge and is full of
/// everything.
bool allowsTheBest(const Problem& problem, const Invariant& invariant, const Layer& from,
                   const Edge& edge, const Levels& full) {
  if (problem.targets[from.targetsMet].steps.contains(edge.step)) return false;
  IdSet<FactId> facts = from.may;
  problem.forEachFact(problem.world->steps[edge.step], [&](FactId fact) { facts.insert(fact); });
  return std::ranges::any_of(invariant.layers, [&](const Layer& layer) {
    return layer.targetsMet == from.targetsMet && layer.may.includes(facts) &&
           frontCovers(layer.fronts[edge.to], full);
  });
}

bool amountsMatter(const Problem& problem, const Invariant& invariant, const Layer& layer,
                   const std::vector<Edge>& edges) {
  const AnyAmounts amounts(problem, layer);
  const Levels full = fullLevels(*problem.world, amounts.most());
  return std::ranges::any_of(edges, [&](const Edge& edge) {
    return !allowsTheBest(problem, invariant, layer, edge, full) && amounts.allow(edge.requirement);
  });
}

}  // namespace

IdSet<StepId> CaveatScope::stepsIn(const World& world) const {
  if (!caveat_.steps) return world.stepsWhere([](const Step&) { return true; });
  if (&world == &world_) return *caveat_.steps;
  using Name = std::tuple<RoomId, int, int, std::string_view>;
  const auto nameOf = [](const Step& step) {
    return Name{step.room, step.from, step.to, step.name};
  };
  std::set<Name> names;
  for (const StepId step : caveat_.steps->members()) names.insert(nameOf(world_.steps[step]));
  return world.stepsWhere([&](const Step& step) { return names.contains(nameOf(step)); });
}

bool CaveatScope::isTakenBy(const Problem& problem, const ReplayedRoute& route) const {
  const IdSet<StepId> steps = caveat_.steps ? stepsIn(*problem.world) : IdSet<StepId>();
  bool counts = !caveat_.during || problem.progress.facts.contains(*caveat_.during);
  for (const ReplayedStep& taken : route.steps()) {
    if (counts && (!caveat_.steps || steps.contains(problem.world->edges()[taken.edge].step))) {
      return true;
    }
    counts = counts || std::ranges::count(taken.gains, caveat_.during) > 0;
  }
  return false;
}

bool CaveatScope::isReachedBy(const Problem& problem, const Proof& proof) const {
  const IdSet<StepId> steps = stepsIn(*problem.world);
  std::vector<Edge> edges;
  for (const Edge& edge : problem.world->edges()) {
    if (steps.contains(edge.step) && problem.allows(edge.step)) edges.push_back(edge);
  }
  if (const FormulaInvariant* found = proof.formulas()) {
    return std::ranges::any_of(found->formulas, [&](const auto& entry) {
      return entry.second != kFalse &&
             std::ranges::count(edges, entry.first.second, &Edge::from) > 0;
    });
  }
  const Invariant& invariant = proof.invariant();
  return std::ranges::any_of(invariant.layers, [&](const Layer& layer) {
    if (caveat_.during && !layer.may.contains(*caveat_.during)) return false;
    std::vector<Edge> reached = edges;
    std::erase_if(reached, [&](const Edge& edge) { return layer.fronts[edge.from].empty(); });
    return !reached.empty() &&
           (!caveat_.onlyAmounts || amountsMatter(problem, invariant, layer, reached));
  });
}

}  // namespace smtroid
