#include "src/version.h"

#include <fmt/core.h>

#include "solver/smt/smt_solver.h"

namespace smtroid {

std::string versionLine() {
  return fmt::format("smtroid {} ({})", SMTROID_VERSION, SmtSolver::version());
}

}  // namespace smtroid
