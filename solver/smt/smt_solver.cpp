#include "solver/smt/smt_solver.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "solver/smt/z3_session.h"

namespace smtroid {

class SmtSolver::Backend {
 public:
  Backend(const Terms& terms, const Deadline& deadline, Z3Context context)
      : session(terms, deadline, context), solver(session.context(), z3::solver::simple()) {
    solver.set("ctrl_c", false);
    // Our formulas mostly bound single levels, and with these Z3 takes a third of the time.
    constexpr unsigned kPlainSimplex = 2;
    solver.set("arith.solver", kPlainSimplex);
    solver.set("arith.propagation_mode", 0U);
    solver.set("arith.propagate_eqs", false);
    solver.set("arith.eager_eq_axioms", false);
  }

  /// An interruption can surface as an exception from any call.
  template <class Action>
  auto guarded(Action action) {
    try {
      return action();
    } catch (const z3::exception& error) {
      rethrowFromZ3(error, session.deadline());
    }
  }

  bool satisfiable(const z3::expr_vector& assumed) {
    model.reset();
    const z3::check_result result = guarded([&] { return solver.check(assumed); });
    // An interrupted context may have dropped an assertion, so no answer from it counts.
    session.deadline().check();
    if (result == z3::unknown) throw Interrupted("Z3 gave up: " + solver.reason_unknown());
    return result == z3::sat;
  }

  z3::expr evaluate(TermId term) {
    if (!model) model.emplace(solver.get_model());
    return model->eval(session.translate(term), /*model_completion=*/true);
  }

  Z3Session session;
  z3::solver solver;
  std::optional<z3::model> model;
};

SmtSolver::SmtSolver(const Terms& terms, const Deadline& deadline, Z3Context context)
    : backend_(std::make_unique<Backend>(terms, deadline, context)) {}

SmtSolver::~SmtSolver() = default;

void SmtSolver::add(TermId formula) {
  backend_->guarded([&] { backend_->solver.add(backend_->session.translate(formula)); });
}

void SmtSolver::define(TermId variable, TermId value) { backend_->session.define(variable, value); }

void SmtSolver::addAny(std::span<const TermId> formulas) {
  backend_->guarded([&] {
    z3::expr_vector options(backend_->session.context());
    for (const TermId formula : formulas) options.push_back(backend_->session.translate(formula));
    backend_->solver.add(z3::mk_or(options));
  });
}

void SmtSolver::push() {
  backend_->guarded([&] { backend_->solver.push(); });
}

void SmtSolver::pop() {
  backend_->guarded([&] { backend_->solver.pop(); });
}

bool SmtSolver::satisfiable() {
  return backend_->satisfiable(z3::expr_vector(backend_->session.context()));
}

std::optional<std::vector<std::size_t>> SmtSolver::conflictAmong(std::span<const TermId> formulas) {
  // Z3 leaves a constant out of its core.
  if (const auto never = std::ranges::find(formulas, kFalse); never != formulas.end())
    return std::vector{static_cast<std::size_t>(never - formulas.begin())};
  return backend_->guarded([&]() -> std::optional<std::vector<std::size_t>> {
    z3::expr_vector assumed(backend_->session.context());
    for (const TermId formula : formulas) assumed.push_back(backend_->session.translate(formula));
    if (backend_->satisfiable(assumed)) return std::nullopt;
    std::set<unsigned> core;
    for (const z3::expr& member : backend_->solver.unsat_core()) core.insert(member.id());
    std::vector<std::size_t> positions;
    for (std::size_t at = 0; at < formulas.size(); ++at) {
      if (core.erase(backend_->session.translate(formulas[at]).id()) > 0) positions.push_back(at);
    }
    return positions;
  });
}

bool SmtSolver::holds(TermId formula) {
  return backend_->guarded([&] { return backend_->evaluate(formula).is_true(); });
}

std::int64_t SmtSolver::valueOf(TermId term) {
  return backend_->guarded([&] { return backend_->evaluate(term).get_numeral_int64(); });
}

std::string SmtSolver::version() {
  unsigned major = 0;
  unsigned minor = 0;
  unsigned build = 0;
  unsigned revision = 0;
  Z3_get_version(&major, &minor, &build, &revision);
  return fmt::format("Z3 {}.{}.{}", major, minor, build);
}

}  // namespace smtroid
