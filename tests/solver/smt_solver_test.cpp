#include "solver/smt/smt_solver.h"

#include <gtest/gtest.h>

namespace smtroid::testing {
namespace {

TEST(SmtSolver, GoesOnWhenTheSpareContextsAreFreed) {
  const Deadline never;
  Terms terms;
  const TermId level = terms.intVariable("level");
  SmtSolver busy(terms, never, Z3Context::Reused);
  busy.add(terms.atLeast(level, 2));
  EXPECT_TRUE(SmtSolver(terms, never, Z3Context::Reused).satisfiable());
  freeSpareZ3Contexts();
  EXPECT_TRUE(SmtSolver(terms, never, Z3Context::Reused).satisfiable());
  busy.add(terms.atMost(level, 1));
  EXPECT_FALSE(busy.satisfiable());
}

}  // namespace
}  // namespace smtroid::testing
