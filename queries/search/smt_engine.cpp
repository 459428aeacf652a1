#include "queries/search/smt_engine.h"

#include <fmt/core.h>

#include "solver/proposals.h"

namespace smtroid {
namespace {

std::variant<Route, FormulaInvariant> solve(const Problem& problem, Purpose purpose,
                                            const Deadline& deadline) {
  FormulaInvariant invariant;
  const ProblemClauses clauses = encodeClauses(problem, purpose, invariant.terms, deadline);
  const auto answer = solveHorn(invariant.terms, clauses.system, deadline);
  if (const auto* trace = std::get_if<HornTrace>(&answer)) {
    Route route;
    for (const std::size_t clause : trace->clauses) {
      if (clauses.edges[clause] != kNo<EdgeId>) route.push_back(clauses.edges[clause]);
    }
    return route;
  }
  for (std::size_t relation = 0; relation < clauses.stages.size(); ++relation) {
    const TermId formula = std::get<HornSolution>(answer).formulas[relation];
    if (formula != kFalse) invariant.formulas[clauses.stages[relation]] = formula;
  }
  return invariant;
}

}  // namespace

Support proposeByZ3(const Problem& problem, const Deadline& deadline) {
  try {
    auto answer = solve(problem, Purpose::Refute, deadline);
    if (auto* invariant = std::get_if<FormulaInvariant>(&answer))
      return AnyInvariant(std::move(*invariant));
    // A proof has to allow for more than a route may use.
    const bool generous = problem.progressAtMost || problem.world->hasUnmodelled();
    if (generous &&
        std::holds_alternative<ReplayFailure>(replay(problem, std::get<Route>(answer), deadline))) {
      answer = solve(problem, Purpose::Replay, deadline);
    }
    if (auto* route = std::get_if<Route>(&answer)) return std::move(*route);
    return Unknown{problem.progressAtMost
                       ? "the answer is not the same for every start in the range"
                       : "the answer depends on something that is not modelled"};
  } catch (const Interrupted& stop) {
    return Unknown{fmt::format("{}; --engine smt is for small worlds", stop.what())};
  }
}

}  // namespace smtroid
