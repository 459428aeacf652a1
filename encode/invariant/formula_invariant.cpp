#include "encode/invariant/formula_invariant.h"

#include <set>

#include "solver/smt/smt_solver.h"
#include "solver/smt/term_walk.h"

namespace smtroid {

Obligations encodeObligations(const Problem& problem, const FormulaInvariant& invariant,
                              const Deadline& deadline) {
  Obligations out;
  Terms& terms = out.terms = invariant.terms;
  const ProblemClauses clauses = encodeClauses(problem, Purpose::Refute, terms, deadline);
  const std::vector<TermId>& state = clauses.system.state;
  std::map<TermId, std::size_t> positions;
  for (const TermId variable : state) positions.emplace(variable, positions.size());

  const auto inside = [&](std::size_t relation, const std::vector<TermId>& values) {
    const auto formula = invariant.formulas.find(clauses.stages[relation]);
    if (formula == invariant.formulas.end()) return kFalse;
    return substitute(terms, formula->second, [&](TermId variable) {
      if (positions.contains(variable)) return values[positions.at(variable)];
      // A saved formula may name anything, and must not get hold of a step's choices.
      return isBoolean(terms, variable) ? kFalse : terms.number(0);
    });
  };
  for (std::size_t index = 0; index < clauses.edges.size(); ++index) {
    deadline.check();
    const HornClause& clause = clauses.system.clauses[index];
    Obligation obligation;
    obligation.vertex = problem.from;
    obligation.edge = clauses.edges[index];
    if (clause.from) {
      obligation.kind =
          obligation.edge == kNo<EdgeId> ? Obligation::Kind::Target : Obligation::Kind::Step;
      std::tie(obligation.layer, obligation.vertex) = clauses.stages[*clause.from];
      obligation.premise = terms.all({clauses.system.domain, inside(*clause.from, state)});
    }
    const TermId lands = clause.to ? inside(*clause.to, clause.after) : kFalse;
    obligation.violation = terms.all({clause.condition, terms.negation(lands)});
    if (obligation.premise != kFalse) out.all.push_back(obligation);
  }
  return out;
}

Obligations obligationsOf(const Problem& problem, const Proof& proof) {
  if (proof.formulas() != nullptr) return encodeObligations(problem, *proof.formulas(), Deadline());
  Obligations out;
  out.all = encodeObligations(problem, proof.invariant(), out.terms, Deadline());
  return out;
}

std::variant<Proof, Rejection> checkFormulas(const Problem& problem, FormulaInvariant invariant,
                                             const Deadline& deadline) {
  const Obligations obligations = encodeObligations(problem, invariant, deadline);
  SmtSolver solver(obligations.terms, deadline);
  std::set<std::pair<TermId, TermId>> distinct;
  for (const Obligation& obligation : obligations.all) {
    if (obligation.violation == kFalse ||
        !distinct.emplace(obligation.premise, obligation.violation).second) {
      continue;
    }
    solver.push();
    solver.add(obligation.premise);
    solver.add(obligation.violation);
    if (solver.satisfiable()) return Rejection{obligation.describeFailure(*problem.world)};
    solver.pop();
  }
  Proof proof({}, obligations.all.size(), distinct.size());
  proof.formulas_ = std::make_shared<const FormulaInvariant>(std::move(invariant));
  return proof;
}

}  // namespace smtroid
