// The trusted half of the solver, as queries see it: terms, Z3 behind its wall, and SMT-LIB.
#pragma once

#include "solver/smt/smt_solver.h"
#include "solver/smt/smtlib.h"
#include "solver/smt/term_walk.h"
#include "solver/smt/terms.h"
