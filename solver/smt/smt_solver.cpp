#include "solver/smt/smt_solver.h"

#include <fmt/core.h>

#include "solver/smt/z3_session.h"

namespace smtroid {

class SmtSolver::Backend {
 public:
  Backend(const Terms& terms, const Deadline& deadline)
      : session(terms, deadline), solver(session.context(), z3::solver::simple()) {
    solver.set("ctrl_c", false);
  }

  /// An interruption can surface as an exception from any call.
  template <class Action>
  auto guarded(Action action) {
    try {
      return action();
    } catch (const z3::exception& error) {
      session.deadline().check();
      throw Interrupted(fmt::format("Z3 failed: {}", error.msg()));
    }
  }

  z3::expr evaluate(TermId term) {
    if (!model) model.emplace(solver.get_model());
    return model->eval(session.translate(term), /*model_completion=*/true);
  }

  Z3Session session;
  z3::solver solver;
  std::optional<z3::model> model;
};

SmtSolver::SmtSolver(const Terms& terms, const Deadline& deadline)
    : backend_(std::make_unique<Backend>(terms, deadline)) {}

SmtSolver::~SmtSolver() = default;

void SmtSolver::add(TermId formula) {
  backend_->guarded([&] { backend_->solver.add(backend_->session.translate(formula)); });
}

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
  backend_->model.reset();
  const z3::check_result result = backend_->guarded([&] { return backend_->solver.check(); });
  // An interrupted context may have dropped an assertion, so no answer from it counts.
  backend_->session.deadline().check();
  if (result == z3::unknown) throw Interrupted("Z3 gave up: " + backend_->solver.reason_unknown());
  return result == z3::sat;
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
