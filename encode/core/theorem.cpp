#include "encode/core/theorem.h"

#include "solver/smt/smt_solver.h"
#include "solver/smt/smtlib.h"

namespace smtroid {

std::optional<Theorem> Theorem::prove(Conjecture conjecture, const Deadline& deadline) {
  SmtSolver solver(*conjecture.terms, deadline, Z3Context::Reused);
  for (const auto& [name, formula] : conjecture.parts) solver.add(formula);
  if (solver.satisfiable()) return std::nullopt;
  return Theorem(std::move(conjecture));
}

std::string Theorem::script() const {
  std::vector<TermId> roots;
  for (const auto& [name, formula] : conjecture_.parts) roots.push_back(formula);
  SmtBlock block(*conjecture_.terms, roots);
  for (const auto& [name, formula] : conjecture_.parts) block.require(block.define(name, formula));
  return smtComment("Claim: " + conjecture_.statement + ".") + std::move(block).ask();
}

}  // namespace smtroid
